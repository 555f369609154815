import re

import pytest
from playwright.sync_api import expect

from tests.support.at_table import LAST_ROUND
from tests.support.callers import ok, seated
from tests.support.club import Club
from tests.support.members import register

pytestmark = pytest.mark.browser

AT_A_TABLE = re.compile(r"/g/(\w+)$")
SET_ASIDE_A_DEAL = """
from games.daily.models import WinnableDeal
WinnableDeal.objects.create(seed="ab" * 32, line="")
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Its own: one test restarts it, and no other test's player may be found by quick match."""
    with Club(
        tmp_path_factory.mktemp("club"), CLUB_QUICK_MATCH_BOTS_SECONDS=0.5
    ).migrated() as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def game_reached(visitor):
    expect(visitor.page).to_have_url(AT_A_TABLE)
    game_id = AT_A_TABLE.search(visitor.page.url)[1]
    return visitor.context.request.get(f"/api/v1/games/{game_id}").json()


def row_of(page, list_name, game_id):
    return page.locator(f'#{list_name} [data-game="{game_id}"]')


@pytest.mark.parametrize(
    ("button", "kind"), [("Play with bots", "thousand"), ("Deal the cards", "forty_thieves")]
)
def test_a_stranger_is_playing_after_one_click_and_is_nobody_before_it(visit, button, kind):
    stranger = visit("/")
    expect(stranger.page.get_by_role("button", name="Play today's deal")).to_be_visible()
    assert stranger.context.request.get("/api/v1/session").json() == {"player": None}
    stranger.page.get_by_role("button", name=button).first.dblclick()
    game = game_reached(stranger)
    assert (game["kind"], game["status"]) == (kind, "playing")
    assert len(stranger.context.request.get("/api/v1/lobby").json()["mine"]) == 1


def test_two_tabs_of_a_stranger_become_one_guest(visit):
    stranger = visit("/")
    second = stranger.context.new_page()
    second.goto("/")
    expect(second.get_by_role("button", name="Play today's deal")).to_be_visible()
    for page in (stranger.page, second):
        press(page, "Deal the cards")
        expect(page).to_have_url(AT_A_TABLE)
    assert len(stranger.context.request.get("/api/v1/lobby").json()["mine"]) == 2


def test_a_phone_shows_a_running_clock_on_its_first_screen(visit, club):
    game_id, seats = seated(club.guests(3), setup=LAST_ROUND, pace="async")
    visitor = visit("/", caller=seats[0], phone=True)
    summons = visitor.page.get_by_role("link", name="The table is waiting for you")
    expect(summons).to_be_in_viewport()
    expect(summons).to_have_attribute("href", f"/g/{game_id}")
    visitor.check_page()
    seats[0].move(game_id, "bid 100")
    expect(summons).to_be_hidden()


def test_a_table_appears_live_and_shows_its_house_rules_before_anyone_sits(visit, club):
    reader = visit("/", caller=club.guest())
    host = club.guest()
    game_id = host.create(pace="async", bots=["club"], options={"target": 1001})["id"]
    row = row_of(reader.page, "open", game_id)
    row.get_by_text("1 house rule").click()
    expect(row).to_contain_text("The game is to 1001")

    another = club.guest().create(pace="async")["id"]
    expect(row_of(reader.page, "open", another)).to_be_visible()
    expect(row.get_by_text("The game is to 1001")).to_be_visible()
    row.get_by_role("button", name="Take a seat").click()
    assert game_reached(reader)["id"] == game_id
    assert host.game(game_id)["status"] == "playing"


def test_a_long_list_shows_its_first_rows_until_asked(visit, club):
    player = club.guest()
    for _ in range(8):
        player.create("freecell")
    page = visit("/", caller=player).page
    expect(page.locator("#mine .game-row:visible")).to_have_count(6)
    press(page.locator("#mine"), "Show all (8)")
    player.create("freecell")
    expect(page.locator("#mine .game-row:visible")).to_have_count(9)


def test_a_refused_seat_says_why(visit, club):
    game_id = club.guest().create(pace="async", min_authority=50)["id"]
    newcomer = visit("/")
    newcomer.expect_errors("403.*/join")
    row_of(newcomer.page, "open", game_id).get_by_role("button", name="Take a seat").click()
    expect(newcomer.page.locator("#toasts")).to_contain_text("Authority")


def test_my_turn_shows_with_its_time_left_and_in_the_tabs_title(visit, club):
    game_id, (first, second, _) = seated(club.guests(3), pace="async")
    page = visit("/", caller=second).page
    expect(row_of(page, "mine", game_id)).to_contain_text(f"{first.player['name']} to play")
    first.move(game_id, "bid 100")
    expect(row_of(page, "mine", game_id)).to_contain_text(re.compile("your turn.*24 hours"))
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    expect(page.locator("#bell-count")).to_be_visible()


def test_the_form_sets_the_table_that_was_asked_for(visit):
    host = visit("/", phone=True)
    page = host.page
    press(page, "New table")
    page.get_by_role("group", name="Players").get_by_label("4").check()
    page.get_by_label("Seat 4").select_option("master")
    page.get_by_label("By days").check()
    page.get_by_label("By invitation only").check()
    page.get_by_label("Classic Thousand").check()
    page.locator("dialog summary", has_text="House rules").click()
    page.get_by_label("The barrel is at 900").check()
    host.check_page()
    press(page, "Set the table")
    game = game_reached(host)
    assert (game["pace"], game["private"], len(game["seats"])) == ("async", True, 4)
    assert [seat["bot"] for seat in game["seats"] if seat["bot"]] == ["master"]
    assert (game["options"]["talon"], game["options"]["barrel_at"]) == ("give", 900)


def test_quick_match_seats_people_together(visit, club):
    seeker, other = visit("/"), club.guest()
    press(seeker.page, "Find a race")
    expect(seeker.page.locator("#quick-match")).to_contain_text("Looking for people")
    ticket = ok(other.post("/quick-match", kind="forty_thieves"))
    assert game_reached(seeker)["id"] == ticket["game"]


def test_quick_match_can_be_cancelled_and_offers_bots_when_nobody_comes(visit):
    seeker = visit("/")
    panel = seeker.page.locator("#quick-match")
    press(seeker.page, "Find people")
    press(panel, "Cancel")
    expect(panel).to_be_hidden()
    press(seeker.page, "Find people")
    press(panel, "Play with bots")
    assert sum(bool(seat["bot"]) for seat in game_reached(seeker)["seats"]) == 2


def test_the_daily_deal_is_waited_for_and_its_result_goes_on_the_board(visit, club):
    member = register(club.guest(), "Early bird")
    player = visit("/", caller=member)
    player.expect_errors("503.*/games")
    press(player.page, "Play today's deal")
    expect(player.page.locator("#toasts")).to_contain_text("Looking for a deal")
    club.manage("shell", "-c", SET_ASIDE_A_DEAL, check=True)
    member.move(game_reached(player)["id"], "resign")
    daily = player.go("/").locator("#daily")
    expect(daily).to_contain_text(re.compile("You today: .*place 1"))
    expect(daily.get_by_role("link", name="Early bird")).to_be_visible()


def test_the_lobby_says_when_the_club_is_away_and_comes_back_by_itself(visit, club):
    player = visit("/", caller=club.guest())
    player.expect_errors("ERR_SOCKET_NOT_CONNECTED|ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket")
    expect(player.page.get_by_role("button", name="Play today's deal")).to_be_visible()
    club.kill()
    try:
        expect(player.page.locator("#offline")).to_be_visible()
        press(player.page, "Deal the cards")
        expect(player.page.locator("#toasts")).to_contain_text("cannot be reached")
    finally:
        club.start()
    game_id = club.guest().create(pace="async")["id"]
    expect(row_of(player.page, "open", game_id)).to_be_visible()
    expect(player.page.locator("#offline")).to_be_hidden()
