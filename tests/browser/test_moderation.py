import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import rings
from tests.support.callers import ok, refused, seated
from tests.support.moderation import (
    INSULT,
    PASSWORD,
    QUEUE,
    all_that_is_seen_by,
    appeal,
    authority,
    finished_race,
    make_moderator,
    notices,
    player_page,
    rename,
    running_thousand,
    sanctions,
)

pytestmark = pytest.mark.browser

GRIEVANCE = "He compared me to a vegetable."
MODERATOR = "Ш" * 30


@pytest.fixture(scope="module")
def moderator(club):
    return make_moderator(club, MODERATOR, "--role", "senior")


def sign_in(visitor):
    page = visitor.go("/admin/")
    page.locator("[name=username]").fill(MODERATOR)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("/admin/")
    return page


def test_a_complaint_goes_from_an_afterword_to_a_verdict_and_an_appeal(club, moderator, visit):
    evening = finished_race(club.guests(3), draws=20)
    game, reporter, accused, witness = evening
    assert [authority(person) for person in evening[1:]] == [1, 1, 1]
    ok(witness.post(f"/games/{game}/afterwords", to=reporter.id, text="Thank you!"), 201)
    assert (authority(witness), authority(reporter)) == (2, 4)
    receipt = evening.complain(afterword=evening.insult(), text=GRIEVANCE)

    visitor = visit()
    page = sign_in(visitor)
    page.get_by_role("link", name="Queue").click()
    page.get_by_role("searchbox").fill(accused.id)
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"\?q="))
    page.locator("#result_list a.id").click()
    expect(page.locator("#complaints")).to_contain_text(GRIEVANCE)
    expect(page.locator("#complaints")).not_to_contain_text(reporter.player["name"])
    expect(page.locator("#evidence")).to_contain_text(INSULT)

    page.get_by_label("Uphold").check()
    page.get_by_label("Reason for the accused").fill("Insults have no place here.")
    step = page.locator(".log [aria-current]")
    expect(step).to_contain_text("the cards are dealt")
    page.get_by_role("button", name="Forward").click()
    expect(step).to_contain_text(re.compile(r"draws \w+[♠♣♦♥]"))
    page.get_by_role("button", name="Deal »").click()
    expect(step).to_contain_text("the game is over")
    page.keyboard.press("ArrowLeft")
    expect(step).to_contain_text("ends the board")

    page.get_by_label("Hide afterword 1").check()
    page.get_by_label("Mute").select_option(label="1 day")
    page.get_by_role("button", name="You were right").click()
    visitor.check_page()
    with accused.socket("/me") as socket:
        socket.receive()
        page.get_by_role("button", name="Decide", exact=True).click()
        expect(page.locator(".messagelist")).to_contain_text("is decided")
        while "Insults have no place here." not in json.dumps(socket.receive()):
            pass

    again = accused.post(f"/games/{game}/afterwords", to=witness.id, text="And you too.")
    assert refused(again, 403)["until"]
    ledger = ok(accused.get(f"/players/{accused.id}/authority"))["results"]
    assert sorted(entry["points"] for entry in ledger) == [-20, -1, 1, 1]
    answered = ok(reporter.get(f"/complaints/{receipt['id']}"))
    assert answered["status"] == "upheld"
    assert answered["answer"].startswith("Thank you for telling us.")

    assert ok(appeal(accused), 201)["appeal"]["status"] == "open"
    seen = all_that_is_seen_by(accused, game)
    assert not any(s in json.dumps(seen) for s in (GRIEVANCE, receipt["id"], receipt["filed_at"]))
    of_the_verdict = json.dumps([seen["/sanctions"], seen["/me/export"]["verdicts"], ledger])
    assert not any(s in of_the_verdict for s in (reporter.id, reporter.player["name"]))
    refused(accused.get(f"/complaints/{receipt['id']}"), 404)


def widest(club, letter="Щ"):
    """Three guests whose names are as long and as wide as names come, and cannot be broken."""
    people = club.guests(3)
    for number, person in enumerate(people):
        ok(person.request("PATCH", "/me", {"name": f"{letter * 29}{number}"}))
    return people


def test_the_console_is_usable_in_russian_in_the_dark_on_a_phone(club, moderator, visit):
    people = widest(club)
    race, thousand = finished_race(people), running_thousand(people)
    race.complain(afterword=race.insult("Щ" * 280), text="Ж" * 1000)
    thousand.complain(text="Ж" * 1000)
    visitor = visit(phone=True, locale="ru-RU", color_scheme="dark")
    page = sign_in(visitor)
    expect(page.get_by_role("img", name="Открытые дела")).to_be_visible()
    visitor.check_page()
    page.get_by_role("link", name="Очередь", exact=True).click()
    expect(page.get_by_role("heading", name="Очередь")).to_be_visible()
    visitor.check_page()
    page.get_by_role("button", name="Взять следующее дело").click()  # Perhaps another test's.
    page.get_by_role("button", name="Вернуть в очередь").click()
    page.wait_for_url(QUEUE)

    open_case(visitor, thousand)
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Раскрыть имя").click()
    expect(page.locator(".messagelist")).to_contain_text("Щ" * 29)
    visitor.check_page()

    case_page = open_case(visitor, race)
    page.get_by_label("Удовлетворить").check()
    page.get_by_label("Скрыть послесловие 1").check()
    page.get_by_label("Запретить писать").select_option("year")
    page.get_by_label("Объяснение для ответчика").fill("Ю" * 1000)
    page.get_by_label("Ответ заявителю").fill("Ф" * 1000)
    visitor.check_page()
    page.get_by_role("button", name="Вынести решение").click()
    expect(page.locator(".messagelist")).to_contain_text("решено")
    ok(appeal(race.accused, "Ы" * 1000), 201)

    game_page = f"/admin/games/game/{race.game}/change/"
    for path in (case_page, game_page, player_page(race.accused), "/admin/accounts/sanction/"):
        visitor.go(path)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        visitor.check_page()


def open_case(visitor, evening):
    page = visitor.go(f"{QUEUE}?q={evening.game}")
    page.locator("#result_list a.id").click()
    expect(page.locator("#stepper")).to_be_visible()
    return page.url


def test_the_queue_shows_all_of_a_case_on_a_phone_either_way_up(club, moderator, visit):
    evening = running_thousand(widest(club, "Ю"))
    evening.complain(text=GRIEVANCE)
    visitor = visit(phone=True, locale="ru-RU")
    page = sign_in(visitor)
    visitor.go(f"{QUEUE}?q={evening.game}")
    expect(page.locator("#result_list")).to_contain_text(GRIEVANCE)

    for width, height in ((360, 740), (740, 360)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".results").evaluate("list => list.scrollWidth <= list.clientWidth")


def test_a_ban_is_explained_where_it_bites_and_leads_to_the_appeal(club, moderator, visit):
    evening = running_thousand(club.guests(3))
    evening.complain(text=GRIEVANCE)
    console = visit()
    page = sign_in(console)
    open_case(console, evening)
    page.get_by_label("Uphold").check()
    page.locator("[name=ban]").select_option(label="1 day")
    page.get_by_label("Reason for the accused").fill("Keep it civil.")
    page.get_by_role("button", name="You were right").click()
    page.get_by_role("button", name="Decide", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("is decided")

    banned = visit(caller=evening.accused, phone=True)
    banned.expect_errors("403")
    note = banned.page.locator("main .note.bad:visible")
    for path in ("/", "/me", f"/g/{evening.game}"):
        banned.go(path)
        expect(note).to_contain_text(re.compile(r"You may not play until .+ Keep it civil\."))
        expect(note).to_be_in_viewport()
    note.get_by_role("link", name="Details and appeal").click()
    expect(banned.page.get_by_role("button", name="Appeal")).to_be_in_viewport()
    expect(note).to_have_count(0)


def test_a_verdicts_draft_outlives_taking_the_case_and_follows_the_outcome(club, moderator, visit):
    evening = finished_race(club.guests(3))
    evening.complain()
    page = sign_in(visit())
    page.goto(f"{QUEUE}?q={evening.accused.id}")
    page.locator("#result_list a.id").click()
    page.get_by_label("Uphold").check()
    page.get_by_label("Reason for the accused").fill("Keep it civil.")
    page.get_by_role("button", name="You were right").click()

    page.get_by_role("button", name="Take this case").click()
    expect(page.get_by_role("button", name="Take this case")).to_have_count(0)
    expect(page.get_by_label("Reason for the accused")).to_have_value("Keep it civil.")
    answer = page.get_by_label("Answer to the complainant")
    expect(answer).to_have_value(re.compile("^Thank you for telling us"))
    page.get_by_label("Dismiss").check()
    expect(answer).to_have_value("")


def complain_of_name(visitor, path):
    page = visitor.go(path)
    page.get_by_role("button", name="Complain", exact=True).click()
    page.locator("dialog [value=name]").check()
    page.get_by_role("button", name="Send the complaint").click()
    expect(page.locator("dialog")).to_contain_text("The complaint is sent")


def on_the_board(person):
    board = ok(person.get("/leaderboards/thousand"))["results"]
    return person.id in [row["player"]["id"] for row in board]


def test_a_moderator_clears_a_bad_evening(club, moderator, visit, monkeypatch):
    monkeypatch.setattr(club, "checks_contract", False)  # Hundreds of moves, of known shapes.
    victim, witness, hedgehog, boor, *friends = club.guests(7)
    rename(hedgehog, "Злой Ёжик")
    his_browser = visit(caller=hedgehog)
    races = [finished_race([victim, hedgehog, witness]) for _ in range(6)]
    insults, alerts = [race.insult() for race in races], len(notices(moderator, "case_filed"))
    for number in range(33):
        by = victim if number < 18 else witness
        races[number % 6].complain(by, afterword=insults[number % 6], text=f"Again, {number}.")
    assert len(notices(moderator, "case_filed")) == alerts + 6

    rename(boor, "Всех Ненавижу")
    table = boor.create(pace="async")["id"]
    victims_browser = visit(caller=victim, phone=True)
    complain_of_name(victims_browser, f"/g/{table}")

    for number, friend in enumerate(friends):
        ok(friend.post("/accounts", username=f"Приятель {number}", password=PASSWORD), 201)
    thrown = [rings.throw(*reversed(seated(friends, pace="async")), friends[0]) for _ in range(4)]
    assert on_the_board(friends[0])

    console = visit()
    page = sign_in(console)
    page.on("dialog", lambda question: question.accept())

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def decide(reason):
        press(reason)
        press("You were right")
        console.check_page()
        press("Decide")
        expect(page.locator(".messagelist")).to_contain_text("is decided")

    def open_from_queue(text):
        page.get_by_role("link", name="Queue").click()
        page.locator("#result_list tr", has_text=text).locator("a.id").click()
        page.get_by_label("Uphold").check()

    open_from_queue(re.compile("Злой Ёжик.*cases: 6"))
    press("all 5")
    page.locator("[name=ban]").select_option("for_good")
    decide("Rudeness")
    assert len(sanctions(hedgehog)) == len(notices(witness, "complaint_answered")) == 1

    open_from_queue("Всех Ненавижу")
    page.get_by_label("Reset the name").check()
    decide("Name")
    assert ok(boor.get("/me"))["name"].startswith("Guest")

    his_browser.context.clear_cookies(name=re.compile("session"))
    assert his_browser.context.request.post("/api/v1/guests").json()["rule"] == "browser_banned"
    [back] = club.guests(1)
    refused(back.request("PATCH", "/me", {"name": "Злой Ежик"}), 409)
    rename(back, "Злющий Ёж")
    complain_of_name(victims_browser, f"/players/{back.id}")
    open_from_queue("Злющий Ёж")
    page.get_by_role("link", name="Злющий Ёж").click()
    expect(page.locator("#alike tr", has_text="Злой Ёжик")).to_contain_text("for good")
    console.check_page()
    page.go_back()
    page.locator("[name=ban]").select_option("for_good")
    decide("Evading a ban")

    for game in thrown:
        console.go(f"/admin/games/game/{game}/change/")
        press("Void this game")
        expect(page.locator(".messagelist")).to_contain_text("is void")
    console.go(player_page(friends[0]))
    page.locator("[name=ban]").select_option("month")
    press("Collusion")
    press("Sanction")
    expect(page.locator(".messagelist")).to_contain_text("may appeal")
    assert not any(map(on_the_board, friends))
    assert len(notices(friends[1], "game_voided")) == 4

    page.get_by_role("link", name="Overview").click()
    press("Turn calm mode on")
    try:
        expect(page.get_by_text("Calm mode is on.")).to_be_visible()
        refused(witness.request("PATCH", "/me", {"name": "Ёжик Снова"}), 403)
    finally:  # The server is shared.
        press("Turn calm mode off")
        expect(page.get_by_text("Calm mode is on.")).to_have_count(0)
    page.get_by_role("link", name="Report").click()
    expect(page.locator("#measures tr", has_text="Game voided")).to_contain_text("4")
    page.set_viewport_size({"width": 360, "height": 740})
    console.check_page()
