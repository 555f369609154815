import re

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Letter
from tests.support.callers import ok, refused
from tests.support.members import PASSWORD, Browser, register, sign_in

NEW = "the dump truck at 555"


def ask_for_link(api, **headers):
    ok(api.stranger.post("/password-resets", email="ANNA@example.org", headers=headers), 202)
    link = re.search(r"(\S+)/reset#uid=(\w+)&token=(\S+)", Letter.objects.latest("id").body)
    return link[1], {"uid": link[2], "token": link[3]}


def confirm(api, link, password=NEW):
    return api.stranger.post("/password-resets/confirm", **link, password=password)


def test_a_new_password_signs_out_all_but_the_caller(api, anna):
    here, there = Browser().enter(anna), Browser().enter(anna)
    refused(here.post("/me/password", old_password="wrong", new_password=NEW), 403)
    refused(here.post("/me/password", old_password=PASSWORD, new_password="12345678"), 400)
    ok(here.post("/me/password", old_password=PASSWORD, new_password=NEW), 204)
    assert [caller.get("/me").status_code for caller in (here, there, anna)] == [200, 401, 401]
    assert sign_in(api.stranger, "Анна", NEW).id == anna.id
    assert "has been changed" in Letter.objects.get(address="anna@example.org").body


def test_a_guest_has_no_password_to_change(api):
    refused(api.guest().post("/me/password", old_password="x", new_password=NEW), 409)


def test_a_reset_link_works_once_and_signs_everyone_else_out(api, anna):
    _, link = ask_for_link(api)
    refused(confirm(api, link, "12345678"), 400)
    assert ok(confirm(api, link), 201)["player"]["id"] == anna.id
    refused(confirm(api, link, "yet another one"), 400)
    refused(anna.get("/me"), 401)
    assert sign_in(api.stranger, "Анна", NEW).id == anna.id


@pytest.mark.parametrize("wrong", [{"uid": "nobody"}, {"token": "x"}, {"token": "я-я"}])
def test_a_wrong_link_is_refused(api, anna, wrong):
    refused(confirm(api, ask_for_link(api)[1] | wrong), 400, "invalid")


def test_a_link_is_for_its_own_member_only(api, anna):
    refused(confirm(api, ask_for_link(api)[1] | {"uid": register(api.stranger, "Борис").id}), 400)


def test_a_link_runs_out(api, anna, settings):
    _, link = ask_for_link(api)
    settings.PASSWORD_RESET_TIMEOUT = -1
    refused(confirm(api, link), 400)


def test_an_unknown_or_a_guests_address_gets_the_same_answer_and_no_mail(api):
    ok(api.guest().request("PATCH", "/me", {"email": "guest@example.org"}))
    for email in ("nobody@example.org", "guest@example.org"):
        ok(api.stranger.post("/password-resets", email=email), 202)
    assert not Letter.objects.exists()


def test_the_link_never_follows_the_host_header(api, anna, settings):
    assert ask_for_link(api, Host="elsewhere.example")[0] == "http://testserver:80"
    settings.CLUB_PUBLIC_URL = "https://club.example"
    assert ask_for_link(api, Host="elsewhere.example")[0] == "https://club.example"


def test_an_operators_new_password_signs_the_member_out(api, anna, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    in_browser = Browser().enter(anna)
    call_command("changepassword", "АННА")
    refused(in_browser.get("/me"), 401)
    assert sign_in(api.stranger, "Анна", NEW).id == anna.id
    for name in ("Никто", api.guest().player["name"]):
        with pytest.raises(CommandError, match=name):
            call_command("changepassword", name)
