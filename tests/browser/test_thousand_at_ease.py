"""Thousand for two, short games, and the taps that the table saves."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import LAST_ROUND, any_move, button, click_card
from tests.support.callers import ok, seated
from tests.support.thousand import FOR_TWO, PLAIN, TO_LEAD

pytestmark = pytest.mark.browser


def make(game_id, seats, *moves):
    for move in moves:
        seats[seats[0].game(game_id)["to_act"][0]].move(game_id, move)


def moves_of(player, game_id):
    return [event["move"] for event in player.events(game_id) if "move" in event]


def test_two_play_a_round_on_phones_and_the_sheet_tells_it_after_a_reload(visit, club):
    game_id, seats = seated(
        club.guests(2), seats=2, setup={"deals": [FOR_TWO]}, options={"rounds": 3}, pace="async"
    )
    visitors = [visit(f"/g/{game_id}", caller=person, phone=True) for person in seats]
    first, second = (visitor.page for visitor in visitors)

    expect(first.locator(".facts")).to_contain_text("Round 1 of 3")
    button(second, "Pass when my turn comes").tap()
    button(first, "More").tap()
    visitors[0].check_page()
    button(first, "Bid 200").tap()
    button(first, "Take the second talon").tap()
    expect(second.locator(".talon [data-card]")).to_have_count(2)
    expect(second.locator(".talon").get_by_role("img", name="ten of diamonds")).to_be_visible()
    expect(first.locator(".hand button")).to_have_count(12)
    visitors[0].check_page()
    for card in ("9C", "9D"):
        click_card(first, card)
    first.locator("[data-key=discard]").tap()
    button(first, "Play for 200").tap()
    click_card(first, "AH")
    click_card(second, "9H")
    expect(second.locator(".contract")).to_contain_text("11 of 200")
    expect(second.locator(".trick [data-led]")).to_have_attribute("data-card", "AH")
    for control in ("Last trick", "Score sheet"):
        expect(button(second, control)).to_be_in_viewport(ratio=1)
    button(second, "Last trick").tap()
    expect(
        second.get_by_role("dialog").get_by_role("img", name="ace of hearts, led")
    ).to_be_visible()
    visitors[1].check_page()

    while any_move(game_id, seats)["state"]["round"] == 1:
        pass
    expect(first.locator(".news")).to_contain_text("gets with the last trick")
    while any_move(game_id, seats)["state"]["round"] == 2:
        pass
    first.reload()
    button(first, "Score sheet").tap()
    rows = first.get_by_role("dialog").locator("tbody tr")
    expect(rows).to_have_count(2)
    expect(rows.first.get_by_role("img", name="contract 200, failed")).to_be_in_viewport()
    visitors[0].check_page()


def test_the_deal_of_a_game_for_two_is_checked_and_replayed(visit, club):
    game_id, seats = seated(club.guests(2), seats=2, options={"rounds": 3}, pace="async")
    while any_move(game_id, seats)["status"] == "playing":
        pass
    visitor = visit(f"/g/{game_id}", caller=seats[0], phone=True)
    button(visitor.page, "Check the deal").tap()
    expect(visitor.page.get_by_text("The deal was fair.")).to_be_visible()
    page = visitor.go(f"/g/{game_id}/replay?seq=1")
    expect(page.locator(".thousand [data-card]")).to_have_count(24)
    visitor.check_page()


def test_a_card_chosen_ahead_is_played_only_if_it_is_then_legal(visit, club):
    game_id, seats = seated(club.guests(3), setup={"deals": [PLAIN]}, pace="async")
    make(game_id, seats, *TO_LEAD)
    page = visit(f"/g/{game_id}", caller=seats[2], phone=True).page

    def choose(card):
        page.locator(f".hand [data-key='{card}']").tap(position={"x": 10, "y": 30})
        expect(page.locator(".hand .ahead")).to_have_attribute("data-key", card)

    choose("TS")
    make(game_id, seats, "play AS", "play 9S")
    expect(page.locator(".trick .winning")).to_have_attribute("data-card", "AS")
    choose("AD")
    make(game_id, seats, "play AH", "play 9H")
    expect(page.locator(".my-turn .hand .barred[data-key=AD]")).to_be_visible()
    expect(page.locator(".hand .ahead")).to_have_count(0)
    assert moves_of(seats[2], game_id) == ["pass", "play TS"]


def test_a_card_waits_for_its_second_tap_where_that_is_wanted(visit, club):
    game_id, seats = seated(club.guests(3), setup={"deals": [PLAIN]}, pace="async")
    make(game_id, seats, *TO_LEAD)
    page = visit(f"/g/{game_id}", caller=seats[0]).page
    button(page, "Settings").click()
    page.get_by_label("A second tap").check()
    page.keyboard.press("Escape")

    click_card(page, "AH")
    expect(page.locator(".prompt")).to_contain_text("tap it again")
    page.locator(".hand [data-key=AS]").dblclick(position={"x": 10, "y": 30})
    expect(page.locator(".trick [data-card]")).to_have_attribute("data-card", "AS")


def test_forced_moves_are_offered_in_the_first_game_alone_and_then_made(visit, club):
    player = club.guest()

    def game_with_one_heart():
        hands = LAST_ROUND["deals"][0]["hands"]
        game_id, seats = seated([club.guest(), player, club.guest()], setup=LAST_ROUND, pace="live")
        make(game_id, seats, "bid 100", "pass", "pass", "discard 9C KD JH", "contract 120")
        make(game_id, seats, f"play {hands[0][0]}")
        return game_id

    first, second = game_with_one_heart(), game_with_one_heart()
    visitor = visit(f"/g/{first}", caller=player, phone=True)
    offer = button(visitor.page, "Make such moves for me")
    expect(offer).to_be_visible()
    expect(visitor.go(f"/g/{second}").locator(".my-turn")).to_be_visible()
    expect(offer).to_have_count(0)

    page = visitor.go(f"/g/{first}")
    offer.tap()
    expect(page.get_by_role("dialog")).to_contain_text("may still guess")
    button(page, "Turn it on").tap()
    expect(page.locator(".trick [data-card='9H']")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Make my forced moves for me")).to_be_checked()
    assert [event["move"] for event in player.events(first) if event.get("forced")] == ["play 9H"]


def test_a_claim_shows_its_cards_and_ends_the_round(visit, club):
    game_id, seats = seated(club.guests(3), setup=LAST_ROUND, options={"claim": True}, pace="async")
    make(game_id, seats, "bid 100", "pass", "pass", "discard 9C KD JH", "contract 120", "marry KH")
    for _ in range(2):
        any_move(game_id, seats)
    rival = visit(f"/g/{game_id}", caller=seats[1]).page
    expect(rival.locator(".trick .winning")).to_be_visible()
    page = visit(f"/g/{game_id}", caller=seats[0]).page

    button(page, "The rest are mine").click()
    expect(rival.locator(".news .card-label")).to_have_count(6)
    expect(page.locator(".headline")).to_have_text("You win!")


def test_what_a_risk_costs_is_said_in_figures(visit, club):
    player = club.guest()
    options = {"dark_play": True, "concede": "free"}
    game_id, seats = seated([player, *club.guests(2)], setup={"deals": [PLAIN]}, options=options)
    page = visit(f"/g/{game_id}", caller=player, phone=True).page

    expect(page.locator(".prompt")).to_contain_text("+240 if made, −240 if not")
    make(game_id, seats, "look", "bid 100", "pass", "pass")
    button(page, "Concede").tap()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"You: 0\..*: \+60\..*: \+60\."))


def test_the_lobby_remembers_the_bots_level_and_the_table_their_speed(visit):
    visitor = visit("/", phone=True)
    page = visitor.page
    page.get_by_label("Bots:").select_option("novice")
    page.reload()
    button(page, "Play with bots").tap()
    expect(page.locator(".rivals .name")).to_have_text([re.compile("Bot (Senya|Dunya)")] * 2)
    with page.expect_response("**/me"):
        page.get_by_label("Fast").check()
    expect(visitor.go("/me/account").get_by_label("Fast")).to_be_checked()


def test_the_form_sets_a_short_game_for_two_and_lists_no_rule_that_is_not_in_force(visit, club):
    host = club.guest()
    page = visit("/", caller=host, phone=True).page
    button(page, "New table").tap()
    page.get_by_role("group", name="Length of the game").get_by_label("6").check()
    page.locator("dialog summary", has_text="House rules").tap()
    expect(page.get_by_role("group", name="Spare cards")).to_be_visible()
    page.get_by_role("radio", name="2", exact=True).check()
    expect(page.get_by_role("group", name="Spare cards")).to_have_count(0)
    button(page, "Set the table").tap()
    expect(page.get_by_role("heading", name="Waiting for 1 more player")).to_be_visible()
    (game,) = ok(host.get("/lobby"))["mine"]
    assert game["house_rules"] == {"rounds": 6, "claim": True}


def test_two_who_wait_for_a_third_agree_on_a_game_for_two(visit, start_club):
    club = start_club(CLUB_QUICK_MATCH_BOTS_SECONDS=1)
    first, second = (visit("/", site=club, caller=club.guest(), phone=True) for _ in range(2))
    for visitor in (first, second):
        button(visitor.page, "Find people").tap()
    expect(button(second.page, "Play with bots").last).to_be_visible()
    second.check_page()
    button(first.page, "Offer a game for two").tap()
    button(second.page, "Somebody is ready: play as two").tap()
    for visitor in (first, second):
        expect(visitor.page.locator(".hand button")).to_have_count(10)
