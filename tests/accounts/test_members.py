from types import SimpleNamespace

import pytest
from django.contrib.auth.forms import AuthenticationForm
from django.core.management import CommandError, call_command

from accounts import authority, names
from accounts.models import Player
from clubsite import settings as real_settings
from tests.support.callers import Caller, ok, refused
from tests.support.members import PASSWORD, register, sign_in


def patch(caller, **body):
    return caller.request("PATCH", "/me", body)


def test_a_guest_is_named_in_their_language(api):
    answer = ok(api.stranger.post("/guests", headers={"Accept-Language": "ru"}), 201)
    assert answer["player"]["name"].startswith("Гость ")
    assert answer["player"]["rank"] == {"code": "newcomer", "title": "Новичок", "next_at": 10}


def test_a_guest_whose_number_is_taken_gets_a_longer_one(api, monkeypatch):
    monkeypatch.setattr(names, "secrets", SimpleNamespace(randbelow=lambda limit: 0))
    assert [guest.player["name"] for guest in api.guests(2)] == ["Guest 1000", "Guest 10000"]


def test_a_guest_who_registers_keeps_id_token_and_authority(api):
    guest = api.guest()
    authority.grant(guest.id, 3, "afterword_received", key="thanks")
    member = register(guest, "Анна")
    assert member.id == guest.id
    me = ok(guest.get("/me"))
    assert (me["name"], me["guest"], me["authority"]) == ("Анна", False, 3)


def test_passwords_are_stored_with_argon2(api, settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    member = register(api.stranger, "Анна")
    assert Player.objects.get(id=member.id).password.startswith("argon2$argon2id$")


def test_a_taken_name_is_refused_and_leaves_the_guest_as_they_were(api, anna):
    guest = api.guest()
    for caller in (guest, api.stranger):
        refused(caller.post("/accounts", username="АННА", password=PASSWORD), 409, "conflict")
    assert ok(guest.get(f"/players/{guest.id}")) == guest.player
    assert Player.objects.count() == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"password": "Zx9!"}, "too short"),
        ({"password": "password123"}, "too common"),
        ({"password": "Maximilian1"}, "too similar"),
        ({"username": "a\nb"}, "U+000A"),
        ({"username": "a\0b"}, "Null"),
        ({"email": "nowhere"}, "email"),
        ({"email": "a@example.org\nBcc: b@example.org"}, "email"),
        ({"email": '"a\x01"@example.org'}, "email"),
    ],
)
def test_a_bad_registration_is_told_its_cause(api, body, cause):
    body = {"username": "Maximilian", "password": PASSWORD} | body
    assert cause in refused(api.stranger.post("/accounts", **body), 400, "invalid")["detail"]
    assert not Player.objects.exists()


def test_a_member_cannot_register_again(anna):
    refused(anna.post("/accounts", username="Другая", password=PASSWORD), 409, "conflict")


def test_registering_with_a_dead_token_does_not_quietly_make_a_stranger(api):
    refused(Caller(api, "dead").post("/accounts", username="Анна", password=PASSWORD), 401)


def test_a_member_signs_in_by_any_spelling_of_the_name_even_with_a_dead_token(api, anna):
    assert sign_in(Caller(api, "dead"), " аННа ").id == anna.id


def test_a_wrong_name_a_wrong_password_and_a_guests_name_look_alike(api, anna):
    tries = [("Анна", "wrong"), ("Никто", PASSWORD), (api.guest().player["name"], PASSWORD)]
    answers = [refused(api.stranger.post("/tokens", username=n, password=p), 401) for n, p in tries]
    assert answers[0] == answers[1] == answers[2]


def test_a_profile_changes_whole_or_not_at_all(api, anna):
    guest = api.guest()
    refused(patch(guest, name="анна", language="ru"), 409)
    assert ok(guest.get("/me"))["language"] == "en"
    wish = {"name": "<b>=1+1", "language": "ru", "mail_turns": True, "email": "g@example.org"}
    ok(patch(guest, **wish))
    assert ok(guest.get("/me")).items() >= wish.items()


def test_a_new_name_frees_the_old_one(api, anna):
    ok(patch(anna, name="Аня"))
    assert sign_in(api.stranger, "аня").id == anna.id
    assert register(api.stranger, "Анна").id != anna.id


def test_a_members_new_address_needs_the_password(anna):
    refused(patch(anna, email="new@example.org"), 403)
    refused(patch(anna, email="new@example.org", password="wrong"), 403)
    assert ok(patch(anna, email="anna@example.org", mail_turns=True))["mail_turns"]
    assert ok(patch(anna, email="new@example.org", password=PASSWORD))["email"] == "new@example.org"


def test_a_public_profile_holds_nothing_private(api, anna):
    profile = ok(api.stranger.get(f"/players/{anna.id}"))
    assert set(profile) == {"id", "name", "guest", "authority", "rank", "joined_at", "deleted"}
    refused(api.stranger.get("/players/nobody"), 404)


def test_a_reset_name_cannot_be_taken_but_still_signs_its_owner_in(api, anna):
    assert names.reset(anna.id) == "Анна"
    assert ok(anna.get("/me"))["name"].startswith("Player ")
    refused(patch(anna, name="анна"), 409)
    refused(patch(api.guest(), name="Анна"), 409)
    assert sign_in(api.stranger, "Анна").id == anna.id
    names.restore(anna.id, "Анна")
    assert ok(anna.get("/me"))["name"] == "Анна"


def test_a_second_reset_frees_no_name_and_locks_nobody_out(api, anna):
    assert [names.reset(anna.id) for _ in range(2)] == ["Анна", "Анна"]
    ok(patch(anna, name="Нюра"))
    assert names.reset(anna.id) == "Нюра"
    for name in ("Анна", "Нюра"):
        refused(patch(anna, name=name), 409)
    assert sign_in(api.stranger, "Анна").id == anna.id


def test_a_name_chosen_after_a_reset_outlasts_its_undoing(anna):
    names.reset(anna.id)
    ok(patch(anna, name="Нюра"))
    names.restore(anna.id, "Анна")
    assert ok(anna.get("/me"))["name"] == "Нюра"
    ok(patch(anna, name="Анна"))


def test_a_superuser_is_made_and_signs_in_to_the_admin_by_name(db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", name="Главный", interactive=False, verbosity=0)
    form = AuthenticationForm(data={"username": "главный", "password": PASSWORD})
    assert form.is_valid()
    assert form.get_user().is_superuser and not form.get_user().guest
    for name in ("ГЛАВНЫЙ", "x"):
        with pytest.raises(CommandError):
            call_command("createsuperuser", name=name, interactive=False, verbosity=0)
