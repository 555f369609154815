from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import calm, club, former_names, members, names, official_names, tasks
from accounts.models import FormerName, Player
from clubcore.problems import Invalid
from tests.support.callers import ok, refused
from tests.support.members import PASSWORD, register, sign_in

OFFICIAL = [
    *("Moderator", "moderator_anna", "M o d e r a t o r", "Мoдерaтор Марфа", "МОДЕРАТОР"),
    *("Admin", "admin1", "Adm1n", "SuperAdmin", "[admin] Bob", "Админ Вася", "A.D.M.I.N"),
    *("Администрация", "Support", "Служба поддержки", "Играем вместе", "Пиковая  дама!"),
    *("Bot", "Bot Senya", "Бот Вера", "бот_2", "B0T 7", "BotFoma"),
    *("Guest 12", "guest1234", "Гость 1234", "Гoсть №1234", "Guest l234", "Игрок 5555"),
    *("Player 1234", "Former player 1234", "Бывший игрок 1234"),
]
HONEST = [
    *("Badminton", "Ботаник", "Talbot", "Anna's bot", "Модерн", "Клубника", "Supporter"),
    *("player1", "Player Li", "Guest Lol", "Гостья", "Игрок года 2026", "1234", "🃏🃏"),
]


def rename(caller, name):
    return caller.request("PATCH", "/me", {"name": name})


def test_a_look_alike_is_taken_and_signs_its_owner_in(api):
    peter = register(api.stranger, "Пётр")
    refused(api.stranger.post("/accounts", username="Петр", password=PASSWORD), 409)
    refused(rename(api.guest(), "Пётp"), 409)
    assert sign_in(api.stranger, "петр").id == peter.id
    assert ok(rename(peter, "Петр"))["name"] == "Петр"


def test_old_twins_keep_their_names_and_their_sign_in(api):
    twins = [Player.objects.create_user(name, password=PASSWORD) for name in ("Пётр", "Петр")]
    assert [sign_in(api.stranger, name).id for name in ("пётр", "петр")] == [t.id for t in twins]
    refused(api.stranger.post("/tokens", username="Пeтp", password=PASSWORD), 401)
    second = sign_in(api.stranger, "Петр")
    ok(rename(second, "ПЕТР"))
    names.reset(second.id)
    assert [sign_in(api.stranger, name).id for name in ("пётр", "петр")] == [t.id for t in twins]
    names.restore(second.id, "ПЕТР")
    assert ok(second.get("/me"))["name"] == "ПЕТР"


def test_other_spellings_bring_no_more_tries_of_a_password(api, anna, settings):
    settings.CLUB_RATE_LIMITS = True
    for _ in range(10):
        refused(api.stranger.post("/tokens", username="Анна", password="wrong"), 401)
    refused(api.stranger.post("/tokens", username="Aннa", password=PASSWORD), 429)


def test_a_name_stored_with_no_look_gets_one(api, anna):
    Player.objects.update(name_look="")
    tasks.tidy()
    refused(rename(api.guest(), "Aннa"), 409)


def test_official_names_are_told_from_honest_ones(db):
    def is_refused(name):
        try:
            official_names.ensure_unofficial(name)
        except Invalid:
            return True
        return False

    club.change(name="Пиковая дама")
    assert [name for name in OFFICIAL + HONEST if is_refused(name)] == OFFICIAL


@pytest.mark.parametrize("name", ["Модератор", "Bot Senya", "Гость 1234"])
def test_an_official_name_is_refused_by_every_route(api, name):
    guest, body = api.guest(), {"username": name, "password": PASSWORD}
    tries = [api.stranger.post("/accounts", **body), guest.post("/accounts", **body)]
    for answer in (*tries, rename(guest, name)):
        assert refused(answer, 400)["rule"] == "name_reserved"
    assert register(guest, guest.player["name"]).id == guest.id


def test_the_operator_and_the_staff_may_use_official_names(api):
    members.register(None, "Moderator", PASSWORD, "", "en")
    Player.objects.update(is_staff=True)
    ok(rename(sign_in(api.stranger, "moderator"), "Модератор Марфа"))


def test_former_names_are_kept_exported_and_erased(api, anna):
    guest, moments = api.guest(), []
    for name in ("Аня", "Нюра"):
        moments.append(timezone.now())
        api.move_time(timedelta(hours=1))
        ok(rename(anna, name))
        api.move_time(timedelta(hours=1))
    refused(rename(guest, "нюра"), 409)
    moments.append(timezone.now())
    assert [former_names.at(anna.id, moment) for moment in moments] == ["Анна", "Аня", "Нюра"]
    assert former_names.between(anna.id, moments[1], moments[2]) == ["Аня", "Нюра"]
    ok(anna.post("/me/merge", guest_token=guest.token))
    exported = [former["name"] for former in ok(anna.get("/me/export"))["former_names"]]
    assert exported == [guest.player["name"], "Аня", "Анна"]
    ok(anna.post("/me/delete", password=PASSWORD), 204)
    assert not FormerName.objects.exists()


@pytest.mark.parametrize(("since", "is_kept"), [("Добрый Заяц", True), ("злой ежик", False)])
def test_a_reset_strikes_the_name_complained_of(api, since, is_kept):
    rude, other = register(api.stranger, "Злой Ёжик"), api.guest()
    ok(rename(rude, since))
    struck = names.reset(rude.id, "Злой Ёжик")
    assert (ok(rude.get("/me"))["name"] == since) is is_kept
    assert names.reset(rude.id, "Злой Ёжик") == struck
    for caller in (rude, other):
        refused(rename(caller, "3лой Ежик"), 409)
    assert sign_in(api.stranger, since).id == rude.id
    names.restore(rude.id, struck)
    assert ok(rude.get("/me"))["name"] == since
    ok(rename(rude, "Злой Ёжик"))


def test_calm_mode_gives_newcomers_no_new_names(api, anna):
    old_guest = api.guest()
    api.move_time(timedelta(hours=25))
    newcomer = register(api.stranger, "Борис")
    calm.switch(True)
    assert ok(api.stranger.get("/club"))["calm"]
    assert [ok(one.get("/me"))["calm"] for one in (anna, old_guest, newcomer)] == [
        False,
        True,
        True,
    ]
    body = {"username": "Вера", "password": PASSWORD}
    tries = [caller.post("/accounts", **body) for caller in (api.stranger, old_guest)]
    for answer in (*tries, rename(old_guest, "Вера"), rename(newcomer, "Вера")):
        assert refused(answer, 403)["rule"] == "calm_mode"
    ok(rename(anna, "Аня"))
    register(old_guest, old_guest.player["name"])
    club.change(admission="invited")
    register(api.stranger, "Глеб", invitation=club.invite(1, timedelta(days=1)).key)
    calm.switch(False)
    ok(rename(newcomer, "Вера"))
