import json
import re

import pytest

from clubcore.phrases import Phrase
from games.engine.cards import read_card
from games.engine.forty_thieves import FortyThieves, board, deals
from games.engine.thousand import barrel, deck, scoring
from games.engine.thousand.house_rules import CLUB_RULES
from games.engine.thousand.tricks import winning_card
from games.school.content import thousand_round
from games.school.content.numbers import duration
from games.school.content.pages import PAGES
from games.wording.pages import Cards
from tests.support.callers import ok, refused

RUSSIAN = {"Accept-Language": "ru"}


def phrases_in(content):
    if isinstance(content, Phrase):
        yield content
    elif isinstance(content, dict):
        yield from phrases_in(list(content.values()))
    elif isinstance(content, list | tuple):
        for part in content:
            yield from phrases_in(part)


def blocks_of(page, section=None):
    return [b for s in page["sections"] if section in (None, s["id"]) for b in s["blocks"]]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_open_to_anyone_with_the_same_blocks_in_both_languages(api, name):
    en, ru = (ok(api.stranger.get(f"/school/pages/{name}", headers)) for headers in ({}, RUSSIAN))
    assert [b["type"] for b in blocks_of(en)] == [b["type"] for b in blocks_of(ru)]
    assert not re.search("[а-я]", json.dumps(en, ensure_ascii=False))
    assert all(re.search("[а-я]", str(block)) for block in blocks_of(ru))
    assert all(read_card(c["card"]) for block in blocks_of(en) for c in block.get("cards", []))


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_no_figure_is_typed_into_a_text_and_both_languages_give_the_same_ones(page):
    for phrase in phrases_in(page.sections):
        en, ru = (set(re.findall(r"{\w+}", text)) for text in phrase)
        assert en == ru, phrase
        assert not re.search(r"\d", re.sub(r"{\w+}", "", phrase.en + phrase.ru)), phrase


def test_the_numbers_that_the_texts_spell_in_words_are_the_engines():
    assert (deck.PLAYERS, deck.HAND_SIZE, deck.TALON_SIZE) == (3, 7, 3)
    assert (CLUB_RULES.redeal_nines, scoring.BOLTS_TO_PENALTY, barrel.ATTEMPTS) == (3, 3, 3)
    assert (deals.COLUMN_COUNT, deals.COLUMN_HEIGHT, len(board.FOUNDATIONS)) == (10, 4, 8)
    assert max(FortyThieves.seat_counts) == 4


def test_each_pictured_trick_goes_to_the_card_that_it_marks():
    plain, trumped = (b for b in thousand_round.TRICKS.blocks if isinstance(b, Cards))
    assert list(plain.labels) == [winning_card(plain.cards, None)]
    assert list(trumped.labels) == [winning_card(trumped.cards, "H")]


def test_the_cards_section_shows_their_worth_and_warns_of_the_ten(api):
    _, cards, warning = blocks_of(ok(api.stranger.get("/school/pages/thousand", RUSSIAN)), "cards")
    assert [card["label"] for card in cards["cards"]] == ["0", "2", "3", "4", "10", "11"]
    assert warning["type"] == "warning"
    assert "Десятка бьёт короля" in warning["text"]


def test_the_clubs_page_follows_the_settings(api, settings):
    settings.CLUB_LIVE_MOVE_SECONDS, settings.CLUB_COMPLAINT_SLA_SECONDS = 45, 7200
    page = ok(api.stranger.get("/school/pages/club"))
    assert blocks_of(page, "clocks")[0]["rows"] == [
        ["Live", "45 s", "60 s"],
        ["By days", "24 h", "24 h"],
    ]
    assert "within 2 h" in blocks_of(page, "complaints")[0]["text"]


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (0.5, ("0.5 s", "0,5 с")),
        (90, ("90 s", "90 с")),
        (900, ("15 min", "15 мин")),
        (604_800, ("7 days", "7 дн.")),
    ],
)
def test_a_duration_is_said_in_its_natural_unit(seconds, said):
    assert duration(seconds) == said


def test_reading_every_section_completes_the_first_step(api):
    guest = api.guest()
    sections = [section["id"] for section in ok(guest.get("/school/pages/thousand"))["sections"]]
    sections, extras = sections[:10], sections[10:]
    assert extras == ["for_two", "shorter"]
    for section in [*sections[1:], sections[1], extras[0]]:
        progress = ok(guest.post("/school/pages/thousand/read", section=section))
    assert progress["rules"] == {"read": sections[1:], "sections": 10, "done": False}
    flags = [section["read"] for section in ok(guest.get("/school/pages/thousand"))["sections"]]
    assert flags == [False] + [True] * 10 + [False]
    assert ok(guest.post("/school/pages/thousand/read", section=sections[0]))["next"] == "trainer"


def test_an_unknown_page_or_section_is_refused_with_the_known_ones(api):
    guest = api.guest()
    assert "forty_thieves" in refused(guest.get("/school/pages/poker"), 404)["detail"]
    assert "clocks" in refused(guest.post("/school/pages/club/read", section="x"), 400)["detail"]
