import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import LAST_ROUND, any_move, button, click_card, press_until_focused
from tests.support.callers import seated

pytestmark = pytest.mark.browser


def play_any_card(page):
    page.locator(".my-turn .hand .playable").first.click(position={"x": 10, "y": 30})


def test_three_browsers_play_to_the_finish_while_one_drops_and_returns(visit, club):
    people = club.guests(3)
    game_id, _ = seated(people, setup=LAST_ROUND, pace="async")
    visitors = [
        visit(f"/g/{game_id}", caller=person, phone=seat == 1, color_scheme=scheme)
        for seat, (person, scheme) in enumerate(
            zip(people, ["light", "dark", "light"], strict=True)
        )
    ]
    first, second, third = (visitor.page for visitor in visitors)

    expect(first).to_have_title(re.compile("Your turn"))
    button(first, "Bid 100").click()
    expect(first).not_to_have_title(re.compile("Your turn"))
    button(second, "Pass").click()
    button(third, "Pass").click()
    expect(second.locator(".talon").get_by_role("img", name="ace of clubs")).to_be_visible()
    for card in ("9C", "KD", "JH"):
        click_card(first, card)
    first.locator("[data-key=discard]").click()
    button(first, "Play for 120").click()
    click_card(first, "KH", "marriage")
    expect(button(first, "Just lead")).to_be_visible()
    visitors[0].check_page()
    first.get_by_role("button", name="Declare marriage").click()

    expect(second.locator(".trump")).to_contain_text("hearts")
    click_card(second, "AD", "barred")
    expect(second.locator("#toasts")).to_contain_text("You must follow suit: hearts")
    visitors[1].check_page()
    click_card(second, "9H")

    third.close()
    expect(first.locator("[data-seat='2']")).to_contain_text("offline")
    third = visitors[2].context.new_page()
    third.goto(f"/g/{game_id}")
    expect(third.locator(".trick [data-card]")).to_have_count(2)
    expect(first.locator("[data-seat='2']")).not_to_contain_text("offline")
    play_any_card(third)
    expect(second.locator(".trick .winning")).to_have_attribute("data-card", "KH")

    for card in ("AH", "TH", "QH", "AS", "TS", "AC"):
        click_card(first, card)
        play_any_card(second)
        play_any_card(third)

    expect(first.locator(".headline")).to_have_text("You win!")
    for page in (second, third):
        expect(page.locator(".headline")).to_have_text(f"{people[0].player['name']} wins")
    expect(third.locator(".side .summary")).to_contain_text("third bolt")
    assert {event.get("by") for event in people[0].events(game_id)} == {None, "player"}


def test_a_game_is_won_by_keyboard_alone(visit, club):
    player = club.guest()
    game = player.create(setup=LAST_ROUND, bots=["club", "club"], options={"golden_round": True})
    page = visit(f"/g/{game['id']}", caller=player, reduced_motion="no-preference").page

    def choose(card):
        target = page.locator(f".my-turn .hand .playable[data-key='{card}']")
        press_until_focused(page, "ArrowRight", target)
        page.keyboard.press("Enter")

    press_until_focused(page, "Tab", page.locator(".hand button").first)
    for card in ("9C", "KD", "JH"):
        choose(card)
    expect(page.locator("[data-key=discard]")).to_be_focused()
    page.keyboard.press("Enter")
    choose("KH")
    expect(page.locator("[data-key=marry]")).to_be_focused()
    page.keyboard.press("Enter")
    for card in ("AH", "TH", "QH", "AS", "TS", "AC"):
        choose(card)

    expect(page.locator(".headline")).to_have_text("You win!")
    expect(page.locator(".headline")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("plays ace of clubs")


def test_the_house_rules_moves_are_offered_at_a_table_of_four(visit, club):
    people = club.guests(4)
    deal = LAST_ROUND["deals"][0]
    setup = {"deals": [deal | {"hands": [*deal["hands"], []]}]}
    options = {"talon": "give", "dark_play": True}
    game_id, _ = seated(people, seats=4, setup=setup, options=options, pace="async")
    visitor = visit(f"/g/{game_id}", caller=people[0], phone=True)
    page = visitor.page

    expect(page.locator(".hand .face-down")).to_have_count(7)
    expect(button(page, "Play in the dark")).to_be_visible()
    expect(page.locator("[data-seat='3']")).to_contain_text("sits out")
    button(page, "Look at the cards").click()
    button(page, "Bid 105").click()
    expect(page.locator(".near .chip.bid")).to_have_text("105")
    people[1].move(game_id, "pass")
    people[2].move(game_id, "pass")
    click_card(page, "KD")
    click_card(page, "9C")
    visitor.check_page()
    page.locator("[data-key=give]").click()
    expect(page.locator("[data-key=contract]")).to_be_visible()
    assert people[1].game(game_id)["state"]["given"] == [{"seat": 1, "card": "KD"}]

    button(page, "Concede").click()
    button(page.get_by_role("dialog"), "Concede").click()
    expect(page.locator(".news")).to_contain_text("concedes 105")
    expect(page.locator(".sheet tfoot")).to_contain_text("−105")


def test_a_poor_hand_is_shown_and_dealt_again(visit, club):
    people = club.guests(3)
    hands = [
        ["9S", "9C", "9D", "JS", "JC", "QS", "QD"],
        ["AH", "TH", "KH", "QH", "AS", "TS", "9H"],
        ["KS", "KC", "QC", "TC", "TD", "JD", "AD"],
    ]
    setup = {"deals": [{"hands": hands, "talon": ["AC", "JH", "KD"]}]}
    game_id, _ = seated(people, setup=setup, pace="async")
    page = visit(f"/g/{game_id}", caller=people[0], locale="ru").page

    expect(page.locator(".hand [data-card=QS] .index").first).to_have_attribute("data-index", "Д")
    button(page, "Пересдать").click()
    expect(page.locator(".news").get_by_role("img", name="девятка бубен")).to_be_visible()
    assert people[0].game(game_id)["state"]["deal"] == 2


def test_a_spectator_follows_the_play_and_sees_no_hand(visit, club):
    game_id, seats = seated(club.guests(3), setup=LAST_ROUND, pace="async")
    page = visit(f"/g/{game_id}").page
    expect(page.get_by_text("You are watching")).to_be_visible()

    any_move(game_id, seats)
    expect(page.locator(".journal")).to_contain_text("bids 100")
    expect(page.locator(".thousand .face-down")).to_have_count(24)
    expect(page.locator(".thousand button")).to_have_text(["Trick", "Score"])
    expect(page.get_by_role("link", name="How the club works")).to_have_attribute(
        "href", "/school/club"
    )


def test_a_player_who_left_takes_the_seat_back(visit, club):
    people = club.guests(3)
    game_id, _ = seated(people, setup=LAST_ROUND, pace="async")
    page = visit(f"/g/{game_id}", caller=people[1]).page

    button(page, "Leave the table").click()
    button(page.get_by_role("dialog"), "Leave").click()
    button(page, "Take my seat back").click()
    expect(page.get_by_text("A bot is playing for you")).to_be_hidden()
    people[0].move(game_id, "bid 100")
    expect(button(page, "Pass")).to_be_visible()


def test_the_guided_game_points_at_a_move_unasked(visit, club):
    player = club.guest()
    game = player.create(setup=LAST_ROUND, bots=["club", "club"], hints=True)
    hint = player.get(f"/games/{game['id']}/hint").json()
    page = visit(f"/g/{game['id']}", caller=player).page

    expect(page.locator(".coach")).to_contain_text(hint["why"])
    expect(page.locator(".suggested")).to_have_accessible_name(hint["move"].capitalize())
