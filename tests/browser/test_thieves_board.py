import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import Patience, button, press_until_focused
from tests.support.callers import seated
from tests.support.thieves import open_line, open_setup

pytestmark = pytest.mark.browser


def sit(visit, club, setup=None, table=None, **browser):
    player = club.guest()
    game = player.create("forty_thieves", setup=setup or open_setup(), **table or {})
    visitor = visit(f"/g/{game['id']}", caller=player, **browser)

    def moves_made():
        return [event["move"] for event in player.events(game["id"]) if "move" in event]

    return visitor, Patience(visitor.page), moves_made


def test_a_winning_line_is_played_with_the_mouse(visit, club):
    visitor, board, moves_made = sit(visit, club)
    page, mouse = visitor.page, visitor.page.mouse
    visitor.check_page()

    board.drag("t2", "t4")
    board.moved()
    button(page, "Undo").click()
    board.moved()
    stock, waste = board.spot("s"), board.spot("w")
    for number, move in enumerate(open_line()):
        source = move.split(">")[0]
        if move == "draw":
            mouse.click(*stock)
        elif number % 8 == 0:
            board.drag(source, "f")
        else:
            mouse.dblclick(*(waste if source == "w" else board.spot(source)))
        board.moved()

    expect(page.locator(".headline")).to_have_text("The board is cleared!")
    assert moves_made() == ["t2>t4", "undo", *open_line()]


def test_part_of_a_line_is_played_by_touch_on_a_phone(visit, club):
    visitor, board, moves_made = sit(visit, club, phone=True, color_scheme="dark")
    for column in range(10):
        expect(board.pile(f"t{column}")).to_be_in_viewport(ratio=0.99)

    board.tap("t0")
    expect(board.pile("f")).to_have_class(re.compile("target"))
    expect(board.pile("t2")).to_have_class(re.compile("target"))
    board.tap("f")
    board.moved()
    board.swipe("t2", "t4")
    board.moved()
    board.swipe("t0", "f")
    board.moved()
    for _ in range(2):
        board.tap("s")
        board.moved()
        board.look()
    button(visitor.page, "Waste").tap()

    expect(visitor.page.locator(".thieves > .spread [data-card]")).to_have_count(2)
    assert moves_made() == ["t0>f", "t2>t4", "t0>f", "draw", "draw"]
    visitor.check_page()


@pytest.mark.parametrize("phone", [True, False], ids=["a finger", "a mouse"])
def test_a_double_tap_on_the_stock_is_one_draw(visit, club, phone):
    _, board, moves_made = sit(visit, club, phone=phone)
    if phone:
        board.tap("s", "s")
    else:
        board.pile("s").dblclick(delay=60)
    board.moved()
    board.swipe("t0", "f") if phone else board.drag("t0", "f")
    board.moved()
    assert moves_made() == ["draw", "t0>f"]


def test_the_board_is_played_by_keyboard_alone(visit, club):
    visitor, board, moves_made = sit(visit, club)
    page = visitor.page

    press_until_focused(page, "Tab", board.pile("s"))
    page.keyboard.press("Enter")
    board.moved()
    press_until_focused(page, "ArrowRight", board.pile("t0"))
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("From column 1 to a foundation")
    for keys in (["ArrowLeft", "Enter"], ["3", "5"], ["u"], ["2", "f"], ["d"]):
        for key in keys:
            page.keyboard.press(key)
        board.moved()

    assert moves_made() == ["draw", "t0>f", "t2>t4", "undo", "t1>f", "draw"]
    expect(board.pile("t0")).to_have_accessible_name(
        "Column 1: ace of clubs, ace of diamonds, ace of hearts"
    )


def test_a_refused_drop_shows_its_rule_and_the_card_goes_back(visit, club):
    visitor, board, moves_made = sit(visit, club, reduced_motion="no-preference")
    home = board.spot("t9")

    board.drag("t9", "f")
    expect(visitor.page.locator("#toasts")).to_contain_text("Foundations go up in suit")
    visitor.page.wait_for_function(
        "() => !document.querySelector('.dragged') && !document.getAnimations().length"
    )
    assert board.spot("t9") == home
    assert moves_made() == []


def test_a_hint_points_at_its_piles_and_autoplay_sends_cards_up(visit, club):
    visitor, board, _ = sit(visit, club, table={"hints": True, "options": {"autoplay": True}})
    page = visitor.page

    button(page, "Hint").click()
    expect(page.locator(".coach p")).not_to_be_empty()
    expect(page.locator(".pile.suggested").first).to_be_visible()
    board.drag("t0", "f")
    board.moved()
    expect(page.locator(".score b")).to_have_text("40")
    expect(page.locator(".suggested")).to_have_count(0)


def test_a_stuck_board_says_so_and_can_be_resigned(visit, club):
    cards = [rank + suit for rank in "KQJT98765432A" for suit in "SCDH" * 2]
    tops, rest = cards[:8] + cards[16:18], cards[8:16] + cards[18:]
    tableau = [[*rest[-3 * n - 3 :][:3], top] for n, top in enumerate(tops)]
    player = club.guest()
    game = player.create("forty_thieves", setup={"tableau": tableau, "stock": rest[:64]})
    for _ in range(64):
        player.move(game["id"], "draw")
    page = visit(f"/g/{game['id']}", caller=player).page

    expect(page.get_by_text("No move leads anywhere now")).to_be_visible()
    button(page, "Resign").click()
    button(page.get_by_role("dialog"), "Resign").click()
    expect(page.locator(".headline")).to_have_text("Not this time")


def test_a_race_shows_the_rivals_progress_and_a_spectator_no_card(visit, club):
    me, rival = club.guests(2)
    game_id, _ = seated([me, rival], "forty_thieves", seats=2, setup=open_setup(), pace="async")
    racer, spectator = visit(f"/g/{game_id}", caller=me, phone=True), visit(f"/g/{game_id}")
    board = Patience(racer.page)

    board.tap("t0")
    rival.move(game_id, "t0>f")
    for visitor in (racer, spectator):
        progress = visitor.page.get_by_role("progressbar", name=rival.player["name"])
        expect(progress).to_have_attribute("value", "1")
    board.tap("f")  # The card stayed in the hand through the rival's move.
    board.moved()
    expect(spectator.page.locator("[data-card]")).to_have_count(0)
    racer.check_page()
