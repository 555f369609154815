import email
import email.policy
import json
import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.callers import Caller, ok, refused
from tests.support.members import PASSWORD, register, sign_in
from tests.support.waiting import eventually

pytestmark = pytest.mark.browser

NEW_PASSWORD = "four aces on the dump truck"


@pytest.fixture
def name():
    return f"Гусар {uuid4().hex[:8]}"


def submit(place, button, **fields):
    for field, value in fields.items():
        place.locator(f"[name={field}]").fill(value)
    place.get_by_role("button", name=button, exact=True).click()


def panel(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def me(visitor):
    return visitor.context.request.get("/api/v1/session").json()["player"]


def test_a_refusal_names_the_field_in_the_readers_language(visit, name):
    visitor = visit("/register", locale="ru")
    visitor.expect_errors("400.*/accounts")
    submit(visitor.page, "Зарегистрироваться", username=name, password="password")
    expect(visitor.page.locator("form [role=alert]")).to_have_text(re.compile("^Пароль: [^a-z]+$"))


def test_a_guest_registers_after_a_refusal_and_stays_the_same_player(visit, club, name):
    guest = club.guest()
    visitor = visit("/register", caller=guest)
    visitor.expect_errors("400.*/accounts")
    submit(visitor.page, "Register", username=name, password="password")
    expect(visitor.page.locator("form [role=alert]")).to_contain_text("common")
    expect(visitor.page.locator("[aria-invalid=true]")).to_have_attribute("name", "password")
    submit(visitor.page, "Register", password=PASSWORD)
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(name)
    assert (me(visitor)["id"], me(visitor)["guest"]) == (guest.id, False)


@pytest.mark.parametrize("merges", [True, False])
def test_signing_in_from_a_guests_browser_offers_to_merge(visit, club, name, merges):
    member, guest = register(Caller(club), name), club.guest()
    game_id = guest.create("forty_thieves")["id"]
    page = visit("/sign-in", caller=guest).page
    page.get_by_label("Bring along").set_checked(merges)
    submit(page, "Sign in", username=name, password=PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    assert [game["id"] for game in ok(member.get("/lobby"))["mine"]] == [game_id] * merges


def test_signing_in_ends_where_it_began_and_signing_out_leaves_nobody(visit, club, name):
    register(Caller(club), name)
    visitor = visit("/school")
    visitor.expect_errors("401.*/tokens")
    page = visitor.page
    page.get_by_role("link", name="Sign in").click()
    submit(page, "Sign in", username=name, password="a wrong one")
    expect(page.locator("form [role=alert]")).to_contain_text("password")
    submit(page, "Sign in", password=PASSWORD)
    expect(page).to_have_url("/school")
    submit(visitor.go("/me/account"), "Sign out")
    expect(page).to_have_url("/")
    assert me(visitor) is None


def test_a_forgotten_password_is_reset_by_the_link_in_the_mail(visit, club, name):
    address = f"{uuid4().hex}@example.org"
    register(Caller(club), name, email=address)
    page = visit("/reset").page
    submit(page, "Send me a link", email=address)
    expect(page.get_by_text("a link is on its way")).to_be_visible()
    page.goto(eventually(lambda: reset_link(club, address), 60, "the mail"))
    submit(page, "Save and sign in", password=NEW_PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    sign_in(Caller(club), name, NEW_PASSWORD)


def test_a_member_changes_name_mail_and_password(visit, club, name):
    visitor = visit("/me/account", caller=register(Caller(club), name))
    page, renamed = visitor.page, f"{name}!"
    submit(panel(page, "At the table"), "Save", name=renamed)
    expect(page.locator("#account")).to_have_text(renamed)
    page.get_by_label("Write to me").check()
    submit(panel(page, "Mail"), "Save", email="new@example.org", password=PASSWORD)
    expect(panel(page, "Mail").locator("[name=password]")).to_have_count(0)
    submit(page, "Change the password", old_password=PASSWORD, new_password=NEW_PASSWORD)
    expect(page.locator("#toasts")).to_contain_text("The password is changed")
    changed = ok(sign_in(Caller(club), renamed, NEW_PASSWORD).get("/me"))
    assert (changed["email"], changed["mail_turns"]) == ("new@example.org", True)


def test_a_token_is_made_and_revoked(visit, club, name):
    page = visit("/me/account", caller=register(Caller(club), name)).page
    submit(page, "New API token")
    submit(page.locator("dialog"), "Make a token", name="My script")
    program = Caller(club, page.get_by_label("Your token").input_value())
    assert ok(program.get("/me"))["name"] == name
    page.keyboard.press("Escape")
    revoking = page.get_by_role("button", name="Revoke")
    expect(revoking).to_have_count(2)
    revoking.first.click()
    expect(revoking).to_have_count(1)
    refused(program.get("/me"), 401)


def test_a_player_is_blocked_on_their_page_and_unblocked_on_mine(visit, club):
    blocker, other = club.guests(2)
    visitor = visit(f"/players/{other.id}", caller=blocker)
    submit(visitor.page, "Block")
    expect(visitor.page.get_by_role("button", name="Unblock")).to_be_visible()
    blocked = panel(visitor.go("/me/account"), "Blocked players")
    expect(blocked).to_contain_text(other.player["name"])
    submit(blocked, "Unblock")
    expect(blocked.get_by_role("button", name="Block", exact=True)).to_be_visible()
    assert ok(blocker.get("/me/blocks"))["results"] == []


def test_a_member_takes_their_data_and_deletes_the_account(visit, club, name):
    member = register(Caller(club), name)
    page = visit("/me/account", caller=member).page
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my data").click()
    assert name in str(json.loads(download.value.path().read_text()))
    submit(page, "Delete my account")
    submit(page.locator("dialog"), "Delete for good", password=PASSWORD)
    expect(page).to_have_url("/")
    assert ok(Caller(club).get(f"/players/{member.id}"))["deleted"]


def reset_link(club, address):
    for file in (club.folder / "data/mail").glob("*"):
        mail = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
        if mail["To"] == address and (link := re.search(r"/reset#\S+", mail.get_content())):
            return link[0]
    return None
