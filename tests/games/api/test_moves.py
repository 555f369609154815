import json
import re

import pytest

from accounts import sanctions
from accounts.models import Player
from clubcore.phrases import Phrase
from games.engine import record
from games.engine.shuffle import commitment
from games.models import Review
from tests.support.callers import ok, refused, seated

HANDS = [
    ["9S", "JS", "QS", "KS", "TS", "AS", "AH"],
    ["9C", "JC", "QC", "KC", "TC", "AC", "9H"],
    ["9D", "JD", "QD", "KD", "TD", "AD", "JH"],
]
TALON = ["QH", "KH", "TH"]
OPENING = ["bid 100", "pass", "pass", "discard 9S JS QS", "contract 100", "play AH"]


def dealt(people, hands=HANDS):
    return seated(people, setup={"deals": [{"hands": hands, "talon": TALON}]})[0]


def play(people, game_id, moves):
    for move in moves:
        people[people[0].game(game_id)["to_act"][0]].move(game_id, move)


@pytest.fixture
def people(api):
    return api.guests(3)


def test_a_move_is_answered_with_its_events_and_the_game(people):
    game_id = dealt(people)
    answer = people[0].move(game_id, "  BID   100 ", id="a", seen=people[0].game(game_id)["seq"])
    assert answer["game"] == people[0].game(game_id)
    assert answer["events"] == people[0].events(game_id, after=answer["seq"] - 1)
    assert people[0].move(game_id, "bid 100", id="a") == answer


@pytest.mark.parametrize("spelling", ["play 9h", "PLAY 9♥", "play  9♥️"])
def test_a_card_may_be_spelled_as_people_do(people, spelling):
    game_id = dealt(people)
    play(people, game_id, OPENING)
    assert people[1].move(game_id, spelling)["events"][0]["move"] == "play 9H"


@pytest.mark.parametrize(
    ("language", "detail"), [("en", "you must follow suit: hearts"), ("ru-RU,en;q=0.5", "червы")]
)
def test_an_illegal_move_names_its_rule_in_the_callers_language(people, language, detail):
    game_id = dealt(people)
    play(people, game_id, OPENING)
    answer = people[1].try_move(game_id, "play AC", headers={"Accept-Language": language})
    assert detail in refused(answer, 422, "illegal_move")["detail"]


def test_nobody_moves_for_another_seat(api, people):
    game_id = dealt(people)
    before = people[0].events(game_id)
    refused(people[1].try_move(game_id, "bid 100"), 409, "not_your_turn")
    refused(api.guest().try_move(game_id, "bid 100"), 403, "forbidden")
    refused(api.stranger.try_move(game_id, "bid 100"), 401, "unauthenticated")
    refused(people[0].try_move(game_id, "dance"), 400, "invalid")
    refused(people[0].try_move(game_id, "bid 100", seen=len(before) + 1), 400, "invalid")
    assert people[0].events(game_id) == before


def test_a_move_on_a_board_that_has_ended_is_told_so(people):
    game_id, people = seated(people, "forty_thieves", seats=3)
    people[0].move(game_id, "resign")
    assert refused(people[0].try_move(game_id, "draw"), 409)["detail"] == "your board has ended"


def test_a_banned_players_move_is_told_of_the_ban(people):
    game_id = dealt(people)
    people[0].leave(game_id)
    sanctions.impose(Player.objects.get(id=people[0].id), "ban", Phrase("rude", "грубость"))
    assert refused(people[0].try_move(game_id, "bid 100"), 403)["sanction"] == "ban"


def test_two_seats_may_use_the_same_id(people):
    game_id = dealt(people)
    first = people[0].move(game_id, "bid 100", id="1")
    assert people[1].move(game_id, "pass", id="1")["seq"] == first["seq"] + 1


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b'"draw"', b"\xff", b"[" * 10_000, b'{"move": "\\u0000"}']
)
def test_a_body_that_is_no_move_is_a_400(people, body):
    refused(people[0].request("POST", f"/games/{dealt(people)}/moves", body), 400, "invalid")


def all_that_is_shown(viewer, game_id):
    paths = [f"/games/{game_id}{route}" for route in ("", "/events", "/record", "/hint")]
    paths += [f"/games/{game_id}/replay?seq={n}" for n in range(1, viewer.game(game_id)["seq"] + 1)]
    answers = [viewer.get(path).content.decode() for path in paths]
    answers.append(viewer.try_move(game_id, "play 9S").content.decode())
    return re.sub(r'"[0-9a-f]{64}"|"20\d\d-[^"]+"', "", "\n".join(answers).replace(game_id, ""))


def test_games_that_differ_only_in_hidden_cards_look_the_same(api, people):
    spectator = api.guest()
    one, other = dealt(people), dealt(people, [HANDS[0], HANDS[2], HANDS[1]])
    play(people, one, OPENING[:3])
    play(people, other, OPENING[:3])
    for viewer in (people[0], spectator):
        assert all_that_is_shown(viewer, one) == all_that_is_shown(viewer, other)
    assert all_that_is_shown(people[1], one) != all_that_is_shown(people[1], other)


def test_the_discard_is_the_declarers_secret(api, people):
    one, other = dealt(people), dealt(people)
    play(people, one, [*OPENING[:3], "discard 9S JS QS"])
    play(people, other, [*OPENING[:3], "discard AS TS AH"])
    for viewer in (people[1], api.guest()):
        assert all_that_is_shown(viewer, one) == all_that_is_shown(viewer, other)


def test_the_seed_is_secret_until_the_finish_and_then_everything_opens(api, people):
    game_id, people = seated(people)
    shown = [
        viewer.get(f"/games/{game_id}{route}").content.decode()
        for viewer in (people[0], api.stranger)
        for route in ("", "/events", "/replay?seq=1")
    ]
    refused(people[0].get(f"/games/{game_id}/record"), 409)
    refused(people[0].get(f"/games/{game_id}/replay?seat=1"), 409)
    hands = [person.game(game_id)["state"]["hand"] for person in people]
    published = people[0].events(game_id)[0]["data"]["seed_hash"]
    for person in people:
        person.leave(game_id)
    seed = api.stranger.game(game_id)["fair_deal"]["seed"]
    assert commitment(seed) == published
    assert not any(seed in answer for answer in shown)
    assert ok(api.stranger.get(f"/games/{game_id}/replay?seq=6"))["state"]["hands"] == hands
    as_seat = ok(api.stranger.get(f"/games/{game_id}/replay?seq=6&seat=2"))["state"]
    assert as_seat["hand"] == hands[2]
    assert hands[0][0] not in json.dumps(as_seat)
    events = list(record.read(api.stranger.get(f"/games/{game_id}/record").content))
    assert [record.spelled(event) for event in events] == api.stranger.events(game_id)


def test_replay_gives_the_game_as_each_viewer_saw_it_then(api, people):
    game_id = dealt(people)
    seen = []
    for move in OPENING:
        play(people, game_id, [move])
        seen += [(viewer, viewer.game(game_id)) for viewer in (*people, api.stranger)]
    for viewer, game in seen:
        assert ok(viewer.get(f"/games/{game_id}/replay?seq={game['seq']}")) == game


@pytest.mark.parametrize(
    "query", ["replay?seq=0", "replay?seq=999", "replay?seq=x", "events?after=-1"]
)
def test_a_place_outside_the_log_is_a_400(people, query):
    refused(people[0].get(f"/games/{dealt(people)}/{query}"), 400, "invalid")


def test_events_come_in_pages(people, monkeypatch):
    monkeypatch.setattr("games.api.watching.EVENTS_A_PAGE", 4)
    game_id = dealt(people)
    first = ok(people[0].get(f"/games/{game_id}/events"))
    second = ok(people[0].get(first["next"].partition("/api/v1")[2]))
    assert [event["seq"] for event in first["results"] + second["results"]] == [1, 2, 3, 4, 5, 6]
    assert second["next"] is None
    assert people[0].events(game_id, after=10**30) == []


def test_a_hint_is_for_the_seat_to_act_in_a_game_with_hints(api, people):
    refused(people[0].get(f"/games/{dealt(people)}/hint"), 403)
    game_id, _ = seated(people, hints=True)
    refused(people[1].get(f"/games/{game_id}/hint"), 409, "not_your_turn")
    refused(api.guest().get(f"/games/{game_id}/hint"), 403)
    hint = ok(people[0].get(f"/games/{game_id}/hint", headers={"Accept-Language": "ru"}))
    assert hint["move"] in people[0].game(game_id)["legal"]
    assert re.search("[а-я]", hint["why"])


@pytest.mark.parametrize("path", ["/games/nothing", "/games/%00", "/games/", "/nowhere"])
def test_what_is_not_there_is_a_404_problem(api, path):
    assert refused(api.stranger.get(path), 404, "not_found")["detail"]


def test_a_review_that_found_no_win_fits_the_schema(api):
    person = api.guest()
    game_id = person.create("forty_thieves")["id"]
    person.move(game_id, "resign")
    ok(person.post(f"/games/{game_id}/review"), 202)
    findings = {"verdict": "unknown", "line": None, "last_winnable": [None]}
    Review.objects.update(status="done", findings=findings)
    assert ok(person.get(f"/games/{game_id}/review"))["last_winnable"] == [None]
