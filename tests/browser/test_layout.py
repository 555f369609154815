"""What must stay in sight, and apart, where the screen is crowded."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.at_table import LAST_ROUND, Patience, any_move, button, finished_thousand
from tests.support.callers import ok, seated
from tests.support.thieves import open_setup

pytestmark = pytest.mark.browser

SIDEWAYS = {"phone": True, "viewport": {"width": 740, "height": 360}}
SERIAL = itertools.count()
DEAL = LAST_ROUND["deals"][0]
FOUR_SEATS = {
    "deals": [DEAL | {"hands": [*DEAL["hands"], []]}],
    "scores": [700, 880, -120, 300],
    "bolts": [1, 1, 2, 0],
}


def widely_named(club, count):
    people = club.guests(count)
    for person in people:
        ok(person.request("PATCH", "/me", {"name": f"{'Ж' * 28}{next(SERIAL):02}"}))
    return people


def table_of_four(club):
    """With the talon in seat 0's hand."""
    game_id, seats = seated(widely_named(club, 4), seats=4, setup=FOUR_SEATS, pace="async")
    for seat, move in enumerate(["bid 100", "pass", "pass"]):
        seats[seat].move(game_id, move)
    return game_id, seats


def expect_in_sight(things, count):
    expect(things).to_have_count(count)
    for thing in things.all():
        expect(thing).to_be_in_viewport(ratio=0.99)


def box(thing):
    """Measured in one step, since the table may redraw it."""
    expect(thing).to_be_visible()
    return thing.evaluate("element => element.getBoundingClientRect().toJSON()")


def test_a_sideways_phone_shows_the_whole_table_also_under_a_summary(visit, club):
    game_id, seats = table_of_four(club)
    visitor = visit(f"/g/{game_id}", caller=seats[1], locale="ru", **SIDEWAYS)
    page = visitor.page
    expect_in_sight(page.locator(".hand .playing-card"), 7)
    far, left, near = (box(page.locator(f".chair.{at} .plate")) for at in ("far", "left", "near"))
    assert far["bottom"] < left["top"] < left["bottom"] < near["top"], "play goes clockwise"

    seats[0].move(game_id, "concede")
    summary = box(page.locator(".news"))
    expect_in_sight(page.locator(".hand .playing-card"), 7)
    expect_in_sight(page.locator(".plate"), 4)
    assert summary["bottom"] <= box(button(page, "Ставка 100"))["top"]
    visitor.check_page()


def test_a_sideways_phone_shows_every_open_hand_of_a_replay(visit, club):
    game_id, seats = table_of_four(club)
    talon_taken = seats[0].game(game_id)["seq"]
    for person in seats:
        person.leave(game_id)
    page = visit(f"/g/{game_id}/replay?seq={talon_taken}", locale="ru", **SIDEWAYS).page

    expect_in_sight(page.locator(":is(.hand, .held) .playing-card"), 24)
    expect_in_sight(page.locator(".plate"), 4)


def test_a_race_is_played_on_a_sideways_phone(visit, club):
    people = widely_named(club, 4)
    game_id, _ = seated(people, "forty_thieves", seats=4, setup=open_setup(), pace="async")
    visitor = visit(f"/g/{game_id}", caller=people[0], **SIDEWAYS)
    board = Patience(visitor.page)

    board.swipe("t0", "f")
    board.moved()
    expect_in_sight(visitor.page.locator(".column .playing-card"), 39)
    expect_in_sight(visitor.page.locator(".race .plate, .tools button"), 7)
    visitor.check_page()


def test_scores_and_cards_can_be_read_at_a_table_of_four(visit, club):
    game_id, seats = table_of_four(club)
    page = visit(f"/g/{game_id}", caller=seats[2], phone=True, locale="ru").page
    plate = page.locator(".rivals .plate.to-act")
    assert box(plate.locator(".standing b"))["right"] <= box(plate.locator(".countdown"))["left"]

    page.set_viewport_size({"width": 1280, "height": 800})
    total = page.locator(".sheet tfoot b", has_text="−120")
    assert total.evaluate("element => element.getClientRects().length") == 1

    seats[0].move(game_id, "discard 9C KD JH")
    while not any_move(game_id, seats)["state"]["tricks"]:
        pass
    expect(page.locator(".trick .far.winning")).to_be_visible()
    # A trial click fails if another card covers the index.
    page.locator(".trick .near").click(position={"x": 15, "y": 15}, trial=True)


def test_the_guided_games_advice_is_in_sight_on_a_phone(visit, club):
    player = club.guest()
    game = player.create(setup=LAST_ROUND, bots=["club", "club"], hints=True)
    page = visit(f"/g/{game['id']}", caller=player, phone=True, locale="ru").page

    expect(page.locator(".suggested")).to_be_visible()
    expect_in_sight(page.locator(".coach p"), 1)


def test_a_shared_win_leaves_the_standings_in_sight(visit, club):
    people = widely_named(club, 4)
    game_id, _ = seated(people, "forty_thieves", seats=4, pace="async", setup=open_setup())
    for person in people:
        person.move(game_id, "t0>f")
        person.move(game_id, "resign")
    page = visit(f"/g/{game_id}", caller=people[0], phone=True).page

    expect(page.locator(".headline")).to_have_text("You share the win")
    expect_in_sight(page.get_by_role("img", name="winner"), 4)
    expect(visit(f"/g/{game_id}").page.locator(".headline")).to_have_text("The win is shared")


def test_a_reviews_long_note_leaves_the_score_and_the_controls_in_sight(visit, club):
    people = club.guests(3)
    game_id = finished_thousand(people)
    seq = next(e["seq"] for e in people[0].events(game_id) if e["type"] == "card_played")
    note = {"seq": seq, "seat": 0, "played": "play AS", "better": "play AH", "cost": 30}
    review = {"status": "done", "notes": [note | {"why": "A reason of some length. " * 9}]}
    page = visit(phone=True).page
    page.route("**/api/v1/games/*/review*", lambda route: route.fulfill(json=review))
    page.goto(f"/g/{game_id}/replay")
    button(page, "Find the costly moves").tap()
    page.locator(".notes button").tap()

    expect(page.locator(".step-caption .note")).to_be_in_viewport(ratio=1)
    expect(button(page, "Forward")).to_be_in_viewport(ratio=1)
    lowest = max(box(plate)["bottom"] for plate in page.locator(".stage .plate").all())
    assert lowest <= box(page.locator(".replay-controls"))["top"]


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "desk"])
def test_the_lobbys_fans_and_buttons_keep_within_their_cards_in_russian(visit, phone):
    page = visit("/", phone=phone, locale="ru").page
    expect(page.locator(".offer")).to_have_count(3)

    for offer in page.locator(".offer").all():
        card, actions = box(offer), box(offer.locator(".offer-actions"))
        assert box(offer.locator(".playing-card").last)["right"] <= card["right"]
        assert box(offer.locator(".button").last)["right"] <= actions["right"] + 1
        assert card["right"] - actions["right"] == pytest.approx(
            actions["left"] - card["left"], abs=1
        )


def test_a_long_leaderboard_shows_the_first_ten_and_me_until_asked(visit, club):
    people = widely_named(club, 1)
    ids = [*(f"other{number}" for number in range(13)), people[0].id]
    rows = [
        {"place": place, "player": {"id": id, "name": "Ж" * 30, "authority": 100 - place}}
        for place, id in enumerate(ids, 1)
    ]
    visitor = visit(caller=people[0], phone=True)
    visitor.page.route("**/leaderboards/authority", lambda ask: ask.fulfill(json={"results": rows}))
    board = visitor.go("/leaderboards").locator("#authority")

    expect(board.locator("tbody td:first-child")).to_have_text([*map(str, range(1, 11)), "14"])
    button(board, "Show all").click()
    expect(board.locator("tbody tr")).to_have_count(14)
    visitor.check_page()


@pytest.mark.parametrize(("kind", "short"), [("forty_thieves", 390), ("freecell", 520)])
def test_a_solitaires_columns_use_the_height_that_a_phone_has(visit, club, kind, short):
    player = club.guest()
    page = visit(f"/g/{player.create(kind)['id']}", caller=player, phone=True).page
    cards = Patience(page).pile("t0").locator(".playing-card")

    def share_shown():
        first, second = box(cards.nth(0)), box(cards.nth(1))
        return (second["top"] - first["top"]) / first["height"]

    assert share_shown() > 0.95
    page.set_viewport_size({"width": 360, "height": short})
    assert 0.4 < share_shown() < 0.95
    expect(button(page, "Resign")).to_be_in_viewport(ratio=1)
