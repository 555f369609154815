"""People leave the page, press Back, keep two tabs and share a phone."""

import re
from datetime import timedelta
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.at_table import button, finished_thousand
from tests.support.callers import Caller, ok, seated
from tests.support.members import PASSWORD, register
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

SET_ASIDE_DEALS = """
from games.daily.models import WinnableDeal
WinnableDeal.objects.bulk_create(WinnableDeal(seed=f"{n:064x}", line="") for n in range(3))
"""
SANCTION = """
from django.db import transaction
from accounts import sanctions
from accounts.models import Player
with transaction.atomic():
    sanctions.impose(Player.objects.get(id={id!r}), {kind!r}, "Rudeness")
"""


@pytest.fixture(scope="module")
def club(timed_club):
    return timed_club


def member(club):
    return register(club.guest(), f"Гусар {uuid4().hex[:8]}")


def sanction(club, person, kind):
    club.manage("shell", "-c", SANCTION.format(id=person.id, kind=kind), check=True)


def sign_in(page, person):
    page.locator("[name=username]").fill(person.player["name"])
    page.locator("[name=password]").fill(PASSWORD)
    button(page.locator("main"), "Sign in").click()


def test_a_host_who_leaves_to_send_the_link_comes_back_to_the_table(visit, club):
    host = club.guest()
    game = host.create(private=True)
    visitor = visit(f"/g/{game['id']}", caller=host, phone=True)
    link = visitor.page.get_by_label("Invite friends").input_value()
    eventually(lambda: host.game(game["id"])["seats"][0]["presence"] == "here")
    visitor.go("about:blank")
    eventually(lambda: host.game(game["id"])["seats"][0]["presence"] == "disconnected")

    club.move_time(timedelta(minutes=2))
    friend = visit(link, phone=True).page
    expect(button(friend, "Take a seat")).to_be_in_viewport(ratio=1)
    button(friend, "Take a seat").tap()
    expect(friend.get_by_text("Waiting for 1 more player")).to_be_visible()
    visitor.page.go_back()
    button(visitor.page, "Start with bots").tap()
    for page in (visitor.page, friend):
        expect(page.locator(".hand [data-card]")).to_have_count(7)


def test_an_invitation_to_a_table_that_has_closed_says_so_and_leads_on(visit, club):
    host = club.guest()
    game = host.create(private=True)
    club.move_time(timedelta(minutes=16))
    eventually(lambda: host.game(game["id"])["status"] != "waiting")

    late = visit()
    late.expect_errors("403")
    page = late.go(f"/g/{game['id']}?invite={game['invite']}")
    expect(page.locator("#play [role=alert]")).to_contain_text("closed")
    page.get_by_role("link", name="New table").click()
    expect(button(page, "Set the table")).to_be_visible()


def test_a_tab_never_acts_as_somebody_whom_it_does_not_show(visit, club):
    first, second = member(club), member(club)
    visitor = visit(caller=first)
    visitor.page.route_web_socket("**/ws/v1/me*", lambda _: None)  # Its closing reloads the page.
    visitor.go("/me/account")
    visitor.expect_errors("40[19]")
    name = visitor.page.locator("[name=name]")
    name.fill("Renamed by mistake")
    visitor.context.request.post("/api/v1/session", headers=second.headers, data={})
    assert visitor.context.request.get("/api/v1/session").json()["player"]["id"] == second.id

    with visitor.page.expect_response("**/api/v1/me") as answer:
        name.press("Enter")
    assert not answer.value.ok
    assert [ok(one.get("/me"))["name"] for one in (first, second)] == [
        one.player["name"] for one in (first, second)
    ]
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor.page.locator("#account")).to_have_text(second.player["name"])


def test_signing_out_in_one_window_shows_in_another_that_stays_in_sight(visit, club):
    player = member(club)
    visitor = visit(caller=player)
    visitor.expect_errors("40[13]")
    with visitor.page.expect_websocket() as socket:
        other = visitor.go("/school")
    socket.value.wait_for_event("framereceived")
    page = visitor.context.new_page()
    page.goto("/me/account")
    button(page, "Sign out").click()
    expect(other.locator("#account")).to_have_text("Sign in")


def test_back_from_the_daily_deal_carries_it_on_and_the_days_end_is_told(visit, club):
    club.manage("shell", "-c", SET_ASIDE_DEALS, check=True)
    player = member(club)
    page = visit("/", caller=player).page
    button(page, "Play today's deal").click()
    expect(page.locator(".piles.live")).to_be_visible()
    counted = page.url
    page.go_back()
    expect(page.get_by_role("link", name="Carry on").last).to_be_visible()
    expect(button(page, "Play today's deal")).to_have_count(0)

    again = player.create("forty_thieves", options={"deal": "daily"})
    page.goto(f"/g/{again['id']}")
    expect(page.get_by_text("only your first of the day counts")).to_be_visible()
    club.move_time(timedelta(days=1))
    page.goto(counted)
    expect(page.get_by_text("The day ended before this game did")).to_be_visible()


def test_a_link_to_a_move_of_a_private_game_is_made_with_consent_and_works(visit, club):
    people = club.guests(3)
    game_id = finished_thousand(people, private=True)
    page = visit(f"/g/{game_id}/replay", caller=people[0]).page
    button(page, "Forward").click()
    expect(page.locator(".step-caption")).to_contain_text("bids 100")
    button(page, "Link to this move").click()
    button(page, "Make the link").click()

    friend = visit(page.get_by_label("Link to the game").input_value()).page
    expect(friend.locator(".step-caption")).to_contain_text("bids 100")


def test_a_defenders_replay_does_not_name_the_discard(visit, club):
    page = visit(f"/g/{finished_thousand(club.guests(3))}/replay?seat=0").page
    discard = page.locator(".steps button", has_text="discards")
    expect(discard).to_contain_text("9")
    page.get_by_label("Whose view").select_option("1")
    expect(discard).to_have_text(re.compile(r"discards\s*$"))
    discard.click()
    expect(page.locator(".step-caption")).to_have_text(re.compile(r"discards\s*$"))
    expect(page.get_by_text("Check the deal").first).to_be_visible()


def test_a_quiz_that_was_left_goes_on_from_the_same_question(visit):
    visitor = visit("/school/quiz")
    page = visitor.page
    button(page, "Start").click()
    page.locator(".choice").first.click()
    expect(page.locator(".choice.right")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator("#position")).to_have_text("2 of 10")
    question = page.locator("#quiz h2").inner_text()

    visitor.go("/school").locator("a[href^='/school/quiz']").click()
    expect(page.locator("#position")).to_have_text("2 of 10")
    expect(page.locator("#quiz h2")).to_have_text(question)


def test_typed_text_outlives_a_closed_dialog_and_a_partners_new_name(visit, club):
    me, partner, _ = people = club.guests(3)
    game_id = finished_thousand(people)
    page = visit(f"/g/{game_id}", caller=me).page
    page.get_by_label("Your words", exact=True).fill("Well played, and")
    button(page, "Complain").first.click()
    page.get_by_role("dialog").get_by_role("textbox").fill("He was rude")
    page.mouse.click(2, 2)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()

    ok(partner.request("PATCH", "/me", {"name": f"New {uuid4().hex[:8]}"}))
    ok(partner.post(f"/games/{game_id}/afterwords", to=me.id, phrase="thanks"), 201)
    expect(page.locator(".afterwords")).to_contain_text("New ")
    expect(page.get_by_label("Your words", exact=True)).to_have_value("Well played, and")
    button(page, "Complain").first.click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("He was rude")


def test_a_banned_guest_is_not_brought_along_unasked(visit, club):
    guest, arriving = club.guest(), member(club)
    sanction(club, guest, "ban")
    visitor = visit("/", caller=guest)
    visitor.expect_errors("403")
    expect(visitor.page.locator("#ban")).to_be_visible()
    expect(visitor.page.locator("#play-thousand")).to_be_hidden()

    page = visitor.go("/sign-in")
    expect(page.get_by_label("Bring along")).not_to_be_checked()
    expect(page.get_by_text("The guest's ban would come along too")).to_be_visible()
    sign_in(page, arriving)
    expect(page.locator("#account")).to_have_text(arriving.player["name"])
    assert ok(arriving.get("/me"))["sanctions"] == []


def test_a_banned_member_signs_in_past_a_guest_and_finds_the_way_to_appeal(visit, club):
    guest, banned = club.guest(), member(club)
    sanction(club, banned, "ban")
    visitor = visit("/sign-in", caller=guest)
    visitor.expect_errors("403")
    sign_in(visitor.page, banned)
    expect(visitor.page).to_have_url("/me/complaints")
    expect(visitor.page.locator("#account")).to_have_text(banned.player["name"])
    assert ok(Caller(club).get(f"/players/{guest.id}"))["id"] == guest.id


def test_a_muted_guest_is_offered_the_present_name_to_register_under(visit, club):
    guest = club.guest()
    sanction(club, guest, "mute")
    page = visit("/register", caller=guest).page
    expect(page.locator("[name=username]")).to_have_value(guest.player["name"])
    page.locator("[name=password]").fill(PASSWORD)
    button(page.locator("main"), "Register").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(guest.player["name"])


def test_the_form_for_a_new_table_keeps_what_was_chosen_by_hand(visit):
    visitor = visit("/")
    page = visitor.page
    button(page, "New table").click()
    for seat in ("Seat 2", "Seat 3"):
        page.get_by_label(seat).select_option("club")
    page.get_by_label("Live", exact=True).check()
    page.get_by_label("Seat 3").select_option("novice")
    page.locator("dialog summary", has_text="House rules").click()
    page.get_by_label("The barrel is at 900").check()
    page.get_by_label("Classic Thousand").check()
    page.get_by_label("Time for a move").select_option("120")
    button(page, "Set the table").click()

    expect(page).to_have_url(re.compile("/g/"))
    game = visitor.context.request.get(page.url.replace("/g/", "/api/v1/games/")).json()
    assert (game["pace"], game["move_seconds"]) == ("live", 120)
    assert (game["options"]["talon"], game["options"]["barrel_at"]) == ("give", 900)


def test_a_spectator_is_told_so_and_a_visit_by_days_is_not_listed_as_play(visit, club):
    game_id, seats = seated(club.guests(3), pace="async")
    watcher = visit(f"/g/{game_id}").page
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    for _ in range(2):
        with seats[1].socket(f"/games/{game_id}") as socket:
            socket.receive()
    seats[0].move(game_id, "bid 100")
    expect(watcher.locator(".journal")).to_contain_text("bids 100")
    expect(watcher.locator(".journal")).not_to_contain_text(re.compile("connection|is back"))
