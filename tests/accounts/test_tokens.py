from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import tasks, tokens
from accounts.models import Player, Token
from clubcore.problems import Unauthenticated
from tests.support.callers import Caller, ok, refused
from tests.support.members import PASSWORD, Browser, register, sign_in


def listed(caller):
    return ok(caller.get("/tokens"))["results"]


def test_a_revoked_token_is_dead_and_the_others_live(api, anna):
    second = sign_in(api.stranger, "Анна")
    newer, older = listed(anna)
    assert (newer["current"], older["current"]) == (False, True)
    refused(api.guest().request("DELETE", f"/tokens/{newer['id']}"), 404)
    ok(anna.request("DELETE", f"/tokens/{newer['id']}"), 204)
    refused(second.get("/me"), 401)
    assert listed(anna) == [older]


def test_no_secret_is_stored_and_a_cookie_is_no_bearer_token(api, anna):
    browser = Browser()
    browser.enter(anna)
    cookie = browser.client.cookies["sessionid"].value
    stored = str(list(Token.objects.values()))
    assert anna.token not in stored and cookie not in stored
    refused(Caller(api, cookie).get("/me"), 401)


def test_only_the_session_route_sets_cookies(db):
    browser = Browser()
    register(Caller.guest(browser), "Анна")
    member = sign_in(Caller(browser), "Анна")
    assert ok(member.get("/session"))["player"]["id"] == member.id
    assert not browser.client.cookies
    browser.enter(member)
    cookies = browser.client.cookies
    assert cookies["sessionid"]["httponly"] and not cookies["csrftoken"]["httponly"]


def test_a_write_by_cookie_needs_the_csrf_token(api):
    browser = Browser()
    guest = browser.enter(api.guest())
    ok(guest.post("/notices/read"))
    browser.sends_csrf = False
    refused(guest.post("/notices/read"), 403)
    refused(guest.post("/accounts", username="Анна", password=PASSWORD), 403)


def test_a_guests_session_goes_on_after_registering(api):
    guest = api.guest()
    in_browser = Browser().enter(guest, revoke_token=True)
    refused(guest.get("/me"), 401)
    assert register(in_browser, "Анна").id == guest.id
    assert ok(in_browser.get("/session"))["player"]["name"] == "Анна"


def test_a_browser_is_listed_and_can_be_signed_out_from_elsewhere(anna):
    in_browser = Browser().enter(anna)
    session, _ = listed(in_browser)
    assert (session["kind"], session["device"], session["current"]) == ("browser", "Firefox", True)
    ok(anna.request("DELETE", f"/tokens/{session['id']}"), 204)
    assert ok(in_browser.get("/session")) == {"player": None}
    refused(in_browser.get("/me"), 401)


def test_signing_out_revokes_what_the_call_came_with(anna):
    in_browser = Browser().enter(anna)
    ok(in_browser.request("DELETE", "/session"), 204)
    assert [token["kind"] for token in listed(anna)] == ["bearer"]
    ok(anna.request("DELETE", "/session"), 204)
    refused(anna.get("/me"), 401)


def test_a_browser_that_changes_hands_gets_a_new_cookie(api, anna):
    browser = Browser()
    browser.enter(api.guest())
    before = browser.client.cookies["sessionid"].value
    assert ok(browser.enter(anna).get("/me"))["id"] == anna.id
    assert browser.client.cookies["sessionid"].value != before
    assert Token.objects.get(kind="browser").player_id == anna.id


def test_a_session_in_use_is_prolonged_and_an_idle_one_runs_out(api):
    guest, session = Browser().enter(api.guest()), Token.objects.filter(kind="browser")
    session.update(expires_at=timezone.now() + timedelta(days=2))
    assert "sessionid" in guest.get("/session").cookies
    assert session.get().expires_at > timezone.now() + timedelta(days=364)
    session.update(expires_at=timezone.now())
    refused(guest.get("/me"), 401)
    tasks.sweep()
    assert [token.kind for token in Token.objects.all()] == ["bearer"]


def test_a_sign_in_that_a_new_password_overtook_gets_no_token(anna):
    checked = Player.objects.get(id=anna.id)
    ok(anna.post("/me/password", old_password=PASSWORD, new_password="a brand new one"), 204)
    with pytest.raises(Unauthenticated):
        tokens.issue(checked)
