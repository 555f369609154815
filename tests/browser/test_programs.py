"""Other people's programs, as a browser meets them."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.at_table import button
from tests.support.callers import Caller, ok
from tests.support.members import register

pytestmark = pytest.mark.browser


def test_a_member_becomes_a_bot_and_is_challenged_from_the_lobby(visit, club):
    name = f"Aa robot {uuid4().hex[:4]}"
    owner = visit("/me/account", caller=register(club.guest(), name), phone=True)
    button(owner.page, "Become a bot").tap()
    button(owner.page, "Become a bot for good").tap()
    expect(owner.page.locator(".identity")).to_contain_text("A bot account")
    button(owner.page, "New API token").tap()
    owner.page.get_by_label("What it is for").fill("<b>laptop</b>")
    button(owner.page, "Make a token").tap()
    bot = Caller(club, owner.page.get_by_label("Your token").input_value())
    expect(owner.page.get_by_text("API token: <b>laptop</b>")).to_be_attached()
    owner.check_page()
    expect(owner.go("/").locator("#daily-deals")).to_be_hidden()
    expect(button(owner.page, "Play with bots")).to_be_visible()
    expect(button(owner.page, "Find people")).to_have_count(0)
    owner.go("about:blank")
    assert name not in bot.get("/bots").text

    with bot.socket("/me") as socket:
        socket.until("hello")
        person = visit("/", phone=True, locale="ru-RU")
        row = person.page.locator("#companions .companion", has_text=f"[бот] {name}")
        button(row, "Позвать").tap()
        expect(person.page.locator("dialog")).to_contain_text("Это программа")
        button(person.page, "Позвать за стол").tap()
        person.page.wait_for_url("**/g/*")
        bot.join(ok(bot.get("/lobby"))["invited"][0]["id"])
        expect(person.page.locator(".plate", has_text=f"[бот] {name}")).to_be_visible()
        expect(person.go("/players").locator("#bots")).to_contain_text(name)
        person.check_page()


def test_a_page_on_another_origin_plays_by_token_and_never_by_cookie(visit, club):
    visitor = visit(caller=club.guest())
    visitor.expect_errors("CORS policy|ERR_FAILED")
    page = visitor.go(club.url.replace("127.0.0.1", "localhost") + "/livez")
    script = """async (api) => {
        const { token } = await (await fetch(`${api}/guests`, { method: "POST" })).json();
        const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
        const body = JSON.stringify({ kind: "freecell" });
        const made = await fetch(`${api}/games?typo=1`, { method: "POST", headers, body });
        const byCookie = fetch(`${api}/me`, { credentials: "include" }).catch(() => "blocked");
        return [made.status, made.headers.get("X-Unknown-Parameters"), await byCookie];
    }"""
    assert page.evaluate(script, f"{club.url}/api/v1") == [201, "typo", "blocked"]
