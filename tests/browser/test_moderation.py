import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import ok, refused
from tests.support.moderation import (
    INSULT,
    PASSWORD,
    QUEUE,
    all_that_is_seen_by,
    appeal,
    authority,
    finished_race,
    make_moderator,
    running_thousand,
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
    player_page = f"/admin/accounts/player/{race.accused.id}/change/"
    for path in (case_page, game_page, player_page, "/admin/accounts/sanction/"):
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
