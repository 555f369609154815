"""Finding, calling and talking to each other."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.at_table import button
from tests.support.callers import ok, seated
from tests.support.club import Club
from tests.support.members import PASSWORD, register

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"
SHUT_THE_DOOR = """
from datetime import timedelta
from accounts import club
words = {"greeting": "Hello, neighbours", "announcement": "See https://club.example/friday"}
club.change(admission="invited", name="Пики", **words)
print(club.invite(1, timedelta(days=1)).key)
"""
_COUNT_TAPS = """addEventListener("click", ({ isTrusted }) => isTrusted && tapped(), true)"""


def member(club, name):
    return register(club.guest(), f"{name} {uuid4().hex[:6]}")


def name_of(person):
    return person.player["name"]


def test_two_members_on_phones_reach_a_dealt_game_in_five_taps_and_greet(visit, club):
    anna, boris = member(club, "Anna"), member(club, "Борис")
    caller, called = (visit(caller=person, phone=True) for person in (anna, boris))
    taps = []
    for visitor in (caller, called):
        visitor.context.expose_function("tapped", lambda: taps.append(1))
        visitor.context.add_init_script(_COUNT_TAPS)
        visitor.go("/")

    caller.page.get_by_role("link", name="Find a player").tap()
    expect(caller.page.get_by_label("Find a member by name")).to_be_focused()
    caller.page.keyboard.type(name_of(boris).upper())
    found = caller.page.locator("#search .companion")
    expect(found).to_contain_text([name_of(boris)])
    button(found, "Challenge").tap()
    button(caller.page, "Send the challenge").tap()
    call = called.page.locator("#calls")
    expect(call).to_contain_text(f"{name_of(anna)} calls you to a game: Thousand")
    expect(call).to_be_in_viewport()
    called.check_page()
    button(call, "Accept").tap()
    for visitor in (caller, called):
        expect(visitor.page.locator(".hand [data-card]")).to_have_count(7)
    assert len(taps) == 4

    for speaker, hearer in ((caller, called), (called, caller)):
        button(speaker.page, "Talk").tap()
        button(speaker.page, "Hello!").tap()
        expect(speaker.page.get_by_role("dialog")).to_be_hidden()
        expect(hearer.page.locator(".talk-lines li").last).to_contain_text("Hello!")
    expect(caller.page.locator(".talk-lines li")).to_contain_text([name_of(anna), name_of(boris)])
    expect(caller.page.locator(".bubble").last).to_be_in_viewport()


def test_a_challenge_reaches_any_page_and_its_host_hears_of_a_refusal(visit, club):
    host, called = member(club, "Host"), member(club, "Called")
    reader = visit("/school/thousand", caller=called).page
    page = visit(f"/players/{called.id}", caller=host).page
    button(page, "Challenge").click()
    button(page, "Send the challenge").dblclick()
    expect(page.locator(".waiting-seats")).to_contain_text(name_of(called))
    assert len(ok(called.get("/lobby"))["invited"]) == 1

    button(reader.locator("#calls"), "Decline").click()
    expect(reader.locator("#calls")).to_be_hidden()
    expect(page.locator("#toasts")).to_contain_text("declined your challenge")
    expect(page.locator(".waiting-seats")).not_to_contain_text(name_of(called))


def test_calls_come_one_at_a_time_and_one_by_days_does_not_cover_a_table(visit, club):
    called, *hosts = (member(club, name) for name in ("Called", "First", "Second"))
    for host in hosts:
        host.create(invited=[called.id], pace="async")
    page = visit("/me/notices", caller=called, phone=True).page
    expect(page.locator(".notice .players")).to_have_text([name_of(one) for one in hosts[::-1]])
    expect(page.locator(".table-call")).to_contain_text([name_of(hosts[1])])
    button(page, "Later").tap()
    expect(page.locator(".table-call")).to_contain_text([name_of(hosts[0])])

    page.goto(f"/g/{called.create('freecell')['id']}")
    live = member(club, "Live")
    live.create(invited=[called.id])
    expect(page.locator(".table-call")).to_contain_text([name_of(live)])
    button(page, "Later").tap()
    expect(page.locator("#calls")).to_be_hidden()


def test_one_who_takes_no_challenges_is_offered_to_nobody(visit, club):
    seeker, hermit = member(club, "Seeker"), member(club, "Hermit")
    ok(hermit.request("PATCH", "/me", {"challenges_from": "nobody"}))
    ok(seeker.request("PUT", f"/me/friends/{hermit.id}"), 204)
    page = visit(f"/players/{hermit.id}", caller=seeker).page
    expect(button(page, "Block")).to_be_visible()
    expect(button(page, "Challenge")).to_have_count(0)

    page.goto(f"/players?name={name_of(hermit)}")
    expect(page.locator("#friends")).to_contain_text(name_of(hermit))
    expect(button(page.locator("#friends"), "Challenge")).to_have_count(0)
    button(page.locator("#search"), "Challenge").click()
    expect(page.locator("#toasts")).to_contain_text("is not taking challenges")


def test_a_removed_player_is_offered_no_seat_and_a_kept_one_is_not_given_away_unasked(visit, club):
    host, unwanted, awaited = (member(club, name) for name in ("Host", "Unwanted", "Awaited"))
    game_id = host.create(invited=[awaited.id], members_only=True)["id"]
    visitor = visit(f"/g/{game_id}").page
    expect(visitor.get_by_role("heading", name="This table is for members")).to_be_visible()
    unwanted.join(game_id)
    theirs = visit(f"/g/{game_id}", caller=unwanted).page
    page = visit("/", caller=host, phone=True).page
    expect(page.locator("#summons")).to_be_in_viewport()
    page.get_by_role("link", name="Your table is waiting for players").tap()

    button(page.locator("li", has_text=name_of(unwanted)), "Remove").tap()
    button(page.get_by_role("dialog"), "Remove").tap()
    expect(theirs.get_by_role("heading", name="The host has removed you")).to_be_visible()
    for place in (visitor, theirs):
        expect(button(place, "Take a seat")).to_have_count(0)
    expect(theirs.locator("#bell-count")).to_be_visible()
    another = club.guest().create(pace="async")["id"]
    theirs.goto("/")
    expect(theirs.locator(f"#open [data-game='{another}']")).to_be_visible()
    assert game_id in [game["id"] for game in ok(unwanted.get("/lobby"))["open"]]
    expect(theirs.locator(f"#open [data-game='{game_id}']")).to_have_count(0)
    button(page, "Start with bots").tap()
    expect(page.get_by_role("dialog")).to_contain_text(name_of(awaited))
    assert host.game(game_id)["status"] == "waiting"


def test_a_live_game_that_starts_unseen_calls_its_player_on_whatever_page(visit, club):
    reader, *others = club.guests(3)
    game = reader.create(private=True)
    page = visit("/school/thousand", caller=reader, phone=True).page
    page.mouse.wheel(0, 2_000)
    for other in others:
        other.join(game["id"], invite=game["invite"])

    to_the_table = page.locator("#calls").get_by_role("link", name="To the table")
    expect(to_the_table).to_be_in_viewport()
    to_the_table.tap()
    expect(page.locator(".hand [data-card]")).to_have_count(7)
    page.go_back()
    expect(to_the_table).to_be_visible()


def test_a_friend_is_added_on_their_page_and_is_seen_in_the_lobby(visit, club):
    me, friend = member(club, "Me"), member(club, "Friend")
    visitor = visit(f"/players/{friend.id}", caller=me)
    button(visitor.page, "Add to friends").click()
    expect(button(visitor.page, "Remove from friends")).to_be_visible()

    row = visitor.page.locator("#companions .companion", has_text=name_of(friend))
    with friend.socket("/me") as socket:
        socket.receive()
        visitor.go("/")
        expect(row).to_contain_text("online")
        ok(friend.request("PATCH", "/me", {"show_online": False}))
        visitor.go("/")
        expect(row).to_contain_text("friend")
        expect(row).not_to_contain_text("online")


def test_talk_stays_text_is_heard_once_in_each_language_and_can_be_silenced(visit, club):
    writer, reader = member(club, "Writer"), member(club, "Reader")
    game_id, _ = seated([writer, reader], bots=["club"], pace="async")
    writing = visit(f"/g/{game_id}", caller=writer).page
    hearer = visit(f"/g/{game_id}", caller=reader, locale="ru")
    hearer.expect_errors("WebSocket|ERR_INTERNET_DISCONNECTED")
    heard = hearer.page.locator(".talk-lines .users-text")

    writing.get_by_label("Your words to the table").fill(MARKUP)
    writing.reload()
    button(writing, "Say").click()
    expect(heard).to_have_text([MARKUP])
    hearer.context.set_offline(True)
    button(writing, "Good luck!").dblclick()
    expect(writing.locator(".talk-lines li")).to_have_count(2)
    hearer.context.set_offline(False)
    expect(heard).to_have_text([MARKUP, "Удачи!"])
    expect(hearer.page.locator("main img, .bubble img")).to_have_count(0)
    hearer.check_page()

    expect(button(writing, "Complain of this line")).to_have_count(0)
    button(hearer.page, "Пожаловаться на реплику").first.click()
    dialog = hearer.page.get_by_role("dialog")
    expect(dialog.locator("blockquote")).to_have_text(MARKUP)
    dialog.locator("[value=rudeness]").check()
    button(dialog, "Отправить жалобу").click()
    expect(dialog).to_contain_text("Жалоба отправлена")
    first = ok(reader.get(f"/games/{game_id}/talk"))["results"][0]
    assert [one["line"] for one in ok(reader.get("/complaints"))["results"]] == [first["id"]]
    hearer.page.keyboard.press("Escape")

    hearer.page.get_by_text("Заглушить или пожаловаться").click()
    hearer.page.get_by_label(f"Не читать: {name_of(writer)}").check()
    expect(heard).to_have_count(0)


def test_a_holiday_is_taken_and_shows_at_the_table(visit, club):
    leaver, rival = member(club, "Leaver"), member(club, "Rival")
    game_id, _ = seated([leaver, rival], "forty_thieves", seats=2, pace="async")
    table = visit(f"/g/{game_id}", caller=rival).page
    page = visit("/me/account", caller=leaver, phone=True).page

    page.get_by_label("For how many days").fill("3")
    button(page, "Go on holiday").tap()
    expect(page.get_by_text(re.compile("on holiday until .*27 days"))).to_be_visible()
    remark = table.get_by_text(f"{name_of(leaver)} is on holiday until")
    expect(remark.first).to_be_visible()
    button(page, "Come back now").tap()
    expect(remark).to_have_count(0)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with Club(tmp_path_factory.mktemp("club")).migrated() as running:
        yield running


def test_an_invitation_is_kept_while_a_newcomer_looks_around(visit, own):
    key = own.manage("shell", "-v0", "-c", SHUT_THE_DOOR, check=True).stdout.strip()
    visitor = visit(f"/register#invitation={key}", site=own, phone=True)
    expect(visitor.page.locator("[name=username]")).to_be_visible()
    expect(visitor.go("/").locator("main")).to_contain_text("Пики")
    page = visitor.go("/register")
    page.locator("[name=username]").fill("Newcomer")
    page.locator("[name=password]").fill(PASSWORD)
    button(page.locator("main"), "Register").tap()
    expect(page.locator(".welcome")).to_contain_text("«Пики». Hello, neighbours")
    expect(page.locator("#announcement a")).to_have_text("https://club.example/friday")

    late = visit(site=own)
    late.expect_errors("403.*/invitations/check")
    expect(late.go(f"/register#invitation={key}").locator("main")).to_contain_text("used up")
    expect(late.page.locator("form")).to_have_count(0)


def test_the_installed_app_has_a_page_for_no_network_and_keeps_nothing_else(visit, own):
    club = own
    visitor = visit("/", site=club, service_workers="allow")
    visitor.expect_errors("ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_SOCKET_NOT_CONNECTED")
    page = visitor.page
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    faults = visitor.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
    assert faults == []

    club.kill()
    visitor.go("/school")
    expect(page.get_by_role("heading", name="The club is out of reach")).to_be_visible()
    kept = "caches.open('offline').then((c) => c.keys()).then((all) => all.map(({ url }) => url))"
    assert page.evaluate(kept) == [f"{club.url}/offline"]
    assert page.evaluate("caches.keys()") == ["offline"]
    club.start()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".step")).to_have_count(4)
