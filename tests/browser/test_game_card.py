import hashlib
import hmac
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import any_move, button, finished_thousand
from tests.support.callers import ok, seated

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)> well played"


def abandoned(people, **table):
    game_id, seats = seated(people, pace="async", **table)
    for person in people:
        person.leave(game_id)
    return game_id, seats


def test_an_afterword_and_a_complaint_are_sent(visit, club):
    writer, reader, _ = people = club.guests(3)
    game_id = finished_thousand(people)
    sending = visit(f"/g/{game_id}", caller=writer).page
    receiver = visit(f"/g/{game_id}", caller=reader, phone=True, color_scheme="dark")
    page = receiver.page

    sending.get_by_label("To", exact=True).select_option(reader.id)
    sending.get_by_label("Your words").fill(MARKUP)
    button(sending, "Send").click()
    expect(page.locator(".afterwords .users-text")).to_have_text(MARKUP)
    expect(page.get_by_role("img", name="The scores, round by round")).to_be_visible()
    receiver.check_page()

    button(page.locator(".afterwords"), "Complain").click()
    dialog = page.get_by_role("dialog")
    dialog.locator("[value=mockery]").check()
    dialog.get_by_role("textbox").fill("It was not meant kindly.")
    expect(dialog.locator(".note.warn")).to_have_count(0)
    receiver.check_page()
    button(dialog, "Send the complaint").click()
    expect(dialog).to_contain_text("The complaint is sent")
    [complaint] = ok(reader.get("/complaints"))["results"]
    assert (complaint["against"]["id"], complaint["reason"]) == (writer.id, "mockery")
    assert complaint["afterword"] is not None

    page.keyboard.press("Escape")
    button(page, "Hide").click()
    expect(page.locator(".afterwords")).not_to_contain_text("well played")


def test_two_players_are_warned_of_being_guessed_and_meet_for_a_rematch(visit, club):
    me, rival = club.guests(2)
    game_id, _ = abandoned([me, rival], bots=["club"])
    page = visit(f"/g/{game_id}", caller=me).page

    button(page, "Complain").click()
    warning = ok(me.get("/complaints/reasons"))["guessable"]["en"]
    expect(page.get_by_role("dialog")).to_contain_text(warning)
    page.keyboard.press("Escape")

    rematch = ok(rival.post(f"/games/{game_id}/rematch"))
    expect(page.get_by_text(f"Waiting for a rematch: {rival.player['name']}")).to_be_visible()
    button(page, "Rematch").click()
    expect(page).to_have_url(re.compile(rematch["id"]))
    expect(page.locator(".hand [data-card]")).to_have_count(7)


def test_a_share_link_opens_a_private_games_card_record_and_replay(visit, club):
    player = club.guest()
    game = player.create("forty_thieves", private=True)
    player.move(game["id"], "resign")
    page = visit(f"/g/{game['id']}", caller=player).page
    button(page, "Share").click()

    friend = visit(page.get_by_label("Link to the game").input_value()).page
    with friend.expect_download() as download:
        friend.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_text())["format"] == "cardclub-record"
    button(friend, "Check the deal").click()
    expect(friend.locator(".fair-deal")).to_contain_text("The deal was fair")
    friend.get_by_role("link", name="Replay and review").click()
    expect(friend.locator(".column [data-card]")).to_have_count(40)


def swap_two_cards(events):
    hands = [e for e in events if e["type"] == "cards_dealt"][-1]["data"]["hands"]
    first, second, _ = (hand for hand in hands if hand)
    first[0], second[0] = second[0], first[0]


def change_the_seed(events):
    events[0]["data"]["seed"] = "ab" * 32


def turn_the_table(events):
    next(e for e in events if e["type"] == "game_started")["data"]["order"].reverse()


def test_the_fair_deal_check_passes_and_names_what_was_tampered_with(visit, club):
    people = club.guests(4)
    game_id, seats = seated(people, seats=4, pace="async", entropy="c0ffee")
    while any_move(game_id, seats)["state"]["round"] == 1:
        pass
    for person in people:
        person.leave(game_id)
    visitor = visit()
    visitor.context.add_init_script("delete Crypto.prototype.subtle")  # As on plain http.
    page = visitor.go(f"/g/{game_id}")

    button(page, "Check the deal").click()
    expect(page.locator(".fair-deal")).to_contain_text("The deal was fair")
    expect(page.locator(".findings")).to_contain_text("deals checked: 2")

    for tamper, finding in (
        (swap_two_cards, "The cards follow from the seed: not in deal 2"),
        (change_the_seed, "The seed matches its published hash: no"),
        (turn_the_table, "The seats follow from the seed: no"),
    ):
        record = ok(people[0].get(f"/games/{game_id}/record"))
        tamper(record["events"])
        page.route("**/record", lambda route, _, record=record: route.fulfill(json=record))
        button(page, "Check the deal").click()
        expect(page.locator(".findings .loss").first).to_have_text(finding)
        expect(page.locator(".fair-deal")).to_contain_text("The check failed")

    lengths = [0, 1, 55, 56, 63, 64, 65, 119, 120, 300]
    digests = page.evaluate(
        """async (lengths) => {
            const { sha256, hmac } = await import("/static/club/play/fair/sha256.js");
            const texts = lengths.map((length) => new Uint8Array(length).fill(200));
            return texts.map((text) => [...sha256(text), ...hmac(text, text)]);
        }""",
        lengths,
    )
    texts = [bytes([200] * length) for length in lengths]
    assert digests == [[*hashlib.sha256(t).digest(), *hmac.digest(t, t, "sha256")] for t in texts]
