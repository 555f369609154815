import re

import pytest
from playwright.sync_api import expect

from games.engine.freecell.deals import microsoft_deal
from tests.support.at_table import Patience, button

pytestmark = pytest.mark.browser

# The first column ends in a run of three, which fits on the second.
RUN = [
    ["KS", "KH", "KD", "KC", "9H", "8S", "7D"],
    ["QS", "QH", "QD", "QC", "JS", "JH", "TC"],
    ["JD", "JC", "TS", "TH", "TD", "9S", "AS"],
    ["9D", "9C", "8H", "8D", "8C", "7S", "7H"],
    ["7C", "6S", "6H", "6D", "6C", "5S"],
    ["5H", "5D", "5C", "4S", "4H", "4D"],
    ["4C", "3S", "3H", "3D", "3C", "2S"],
    ["2H", "2D", "2C", "AH", "AD", "AC"],
]


def sit(visit, club, hints=False, **look):
    player = club.guest()
    game_id = player.create("freecell", setup={"tableau": RUN}, hints=hints)["id"]
    visitor = visit(f"/g/{game_id}", caller=player, **look)

    def state():
        return player.game(game_id)["state"]

    return visitor, Patience(visitor.page), state


def test_a_run_is_dragged_by_its_first_card_and_taken_back(visit, club):
    visitor, board, state = sit(visit, club)
    page = visitor.page

    page.locator("[data-card='9H']").hover(position={"x": 12, "y": 8})
    page.mouse.down()
    page.mouse.move(*board.spot("t1"), steps=3)
    page.mouse.up()
    board.moved()
    assert state()["tableau"][1][-4:] == ["TC", "9H", "8S", "7D"]
    button(page, "Undo").click()
    expect(board.pile("t0").locator("[data-card]")).to_have_count(7)
    visitor.check_page()


def test_cells_and_foundations_are_reached_by_touch_on_a_phone(visit, club):
    visitor, board, state = sit(visit, club, phone=True, locale="ru", color_scheme="dark")
    for place in ("c0", "c3", "f", "t0", "t7"):
        expect(board.pile(place)).to_be_in_viewport(ratio=0.99)

    board.tap("t3", "c2")
    board.moved()
    board.swipe("t2", "f")
    board.moved()
    board.tap("t0", "t1")
    board.moved()
    assert (state()["cells"], state()["cards"]) == ([None, None, "7H", None], 1)
    assert len(state()["tableau"][1]) == 10
    visitor.check_page()


def test_the_board_is_played_by_keys_and_a_refusal_names_the_rule(visit, club):
    visitor, board, state = sit(visit, club)
    for keys in ("4w", "3f", "12"):
        visitor.page.keyboard.type(keys)
        board.moved()
    assert (state()["cells"][1], state()["cards"], len(state()["tableau"][0])) == ("7H", 1, 4)

    board.drag("t4", "t5")
    expect(visitor.page.get_by_text(re.compile("colour")).first).to_be_visible()
    assert state()["moves"] == 3


def test_a_hint_is_shown_with_its_reason(visit, club):
    visitor, _, _ = sit(visit, club, hints=True)
    button(visitor.page, "Hint").click()
    expect(visitor.page.locator(".coach")).to_contain_text("foundation", timeout=240_000)


def as_pysol_writes(number):
    lines = (" ".join(column).replace("T", "10").lower() for column in microsoft_deal(number))
    return "\r\n".join(f": {line} " for line in lines)


@pytest.mark.parametrize("typed", [" #617", as_pysol_writes(617)], ids=["a number", "a board"])
def test_a_deal_is_chosen_in_the_form_for_a_new_table(visit, typed):
    page = visit("/").page
    button(page, "New table").click()
    page.get_by_role("dialog").get_by_label("FreeCell").check()
    page.locator("dialog summary", has_text="More").click()
    page.get_by_label("A deal's number, or a board").fill(typed)
    button(page, "Set the table").click()

    cards = Patience(page).pile("t0").locator("[data-card]")
    assert [card.get_attribute("data-card") for card in cards.all()] == list(microsoft_deal(617)[0])
    number = page.locator(".badge", has_text="Deal 617")
    expect(number).to_have_count(int("#" in typed))


def test_a_deals_number_is_shown_to_everybody_once_the_game_is_over(visit, club):
    player = club.guest()
    game_id = player.create("freecell", setup={"microsoft": 617})["id"]
    page = visit(f"/g/{game_id}").page
    expect(page.locator(".badges")).to_contain_text("Practice")
    expect(page.locator(".badges")).not_to_contain_text("617")
    player.move(game_id, "resign")
    expect(page.locator(".badges")).to_contain_text("Deal 617")
