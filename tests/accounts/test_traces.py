from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from accounts import authority, likeness, names, sanctions, tasks
from accounts.models import Player, Trace
from tests.support.callers import Caller, ok, refused
from tests.support.members import PASSWORD, Browser, register, sign_in


def browser_at(address):
    browser = Browser()
    browser.client.defaults["REMOTE_ADDR"] = address  # In process: nothing is sent anywhere.
    return browser


def arrive(browser, name=None):
    """A new guest, in place of whoever was in this browser."""
    guest = browser.enter(Caller(browser, **ok(Caller(browser).post("/guests"), 201)))
    if name:
        ok(guest.request("PATCH", "/me", {"name": name}))
    return guest


def ban(caller, days=None):
    until = days and timezone.now() + timedelta(days=days)
    return sanctions.impose(Player.objects.get(id=caller.id), "ban", "Rudeness", until)


def alike(caller):
    found = likeness.likely_same(Player.objects.get(id=caller.id))
    return [(one.player.id, one.grounds, len(one.sanctions)) for one in found]


def test_a_banned_browser_makes_no_guest_while_the_ban_lasts_but_members_sign_in(api, anna):
    browser = Browser()
    rude = arrive(browser)
    assert browser.client.cookies[settings.CLUB_BROWSER_COOKIE_NAME]["httponly"]
    ban(rude, days=60)
    ok(rude.post("/me/delete"), 204)
    api.move_time(timedelta(days=59))
    tasks.tidy()
    assert refused(Caller(browser).post("/guests"), 403)["rule"] == "browser_banned"
    newcomer = {"username": "Вернулся", "password": "a long enough phrase"}
    assert " until " in refused(Caller(browser).post("/accounts", **newcomer), 403)["detail"]
    assert not Trace.objects.filter(kind="network").exists()
    arrive(Browser())
    assert browser.enter(sign_in(Caller(browser), "Анна")).id == anna.id
    api.move_time(timedelta(days=2))
    arrive(browser)
    tasks.tidy()
    assert not Trace.objects.filter(player=rude.id).exists()


def test_a_browser_from_before_the_mark_gets_one_and_it_follows_a_merge(api, anna):
    browser = Browser()
    guest = arrive(browser)
    del browser.client.cookies[settings.CLUB_BROWSER_COOKIE_NAME]
    ok(guest.get("/session"))
    ok(Caller(browser, anna.token).post("/me/merge"))
    sanction = ban(anna)
    refused(Caller(browser).post("/guests"), 403)
    sanctions.lift(sanction)
    arrive(browser)


def test_a_ban_keeps_the_names_and_addresses_of_a_deleted_account(api, anna):
    names.reset(anna.id)
    ok(anna.request("PATCH", "/me", {"name": "Нюра"}))
    ban(anna, days=90)
    ok(anna.request("PATCH", "/me", {"email": "new@example.org", "password": PASSWORD}))
    ok(anna.post("/me/delete", password=PASSWORD), 204)
    api.move_time(timedelta(days=89))
    tasks.tidy()
    guest = api.guest()
    for name in ("Aннa", "нюра"):
        refused(guest.request("PATCH", "/me", {"name": name}), 409)
    for email in ("Anna@Example.org", "new@example.org"):
        joining = guest.post("/accounts", username="Вера", password=PASSWORD, email=email)
        for answer in (joining, guest.request("PATCH", "/me", {"email": email})):
            assert refused(answer, 403)["rule"] == "address_banned"
    stored = str([*Trace.objects.values(), *Player.objects.values()]).lower()
    assert not any(plain in stored for plain in ("нюра", "анна", "example.org", "127.0.0.1"))
    api.move_time(timedelta(days=2))
    register(guest, "Нюра", email="anna@example.org")


def test_likely_the_same_goes_by_browser_name_and_network_for_30_days(api):
    home = browser_at("2001:db8::1")
    first, second = arrive(home, "Злой Ёжик"), arrive(home, "Злой Волк")
    names.rename(Player.objects.get(id=first.id), "Добрый Ёжик")
    neighbour = arrive(browser_at("2001:db8::2"))
    namesake = arrive(browser_at("192.0.2.1"), "Злой Ежик")
    stranger = arrive(browser_at("192.0.2.2"))
    ban(second, days=1)
    assert alike(first) == [
        (second.id, ("browser", "network"), 1),
        (namesake.id, ("name",), 0),
        (neighbour.id, ("network",), 0),
    ]
    assert (alike(namesake), alike(stranger)) == ([(first.id, ("name",), 0)], [])
    api.move_time(timedelta(days=31))
    ok(neighbour.get("/session"))
    assert alike(first) == [(namesake.id, ("name",), 0)]
    tasks.tidy()
    assert {trace.player_id for trace in Trace.objects.all()} == {neighbour.id}


def test_traces_are_exported_without_their_hashes_and_erased(api):
    guest = arrive(Browser())
    export = guest.get("/me/export")
    assert {trace["kind"] for trace in ok(export)["traces"]} == {"browser", "network"}
    assert not any(trace.digest in export.content.decode() for trace in Trace.objects.all())
    ok(guest.post("/me/delete"), 204)
    assert not Trace.objects.exists()


def test_a_banned_player_is_off_the_board_of_authority_while_it_lasts(api, anna):
    authority.grant(anna.id, 3, "afterword_received", key="thanks")
    ban(anna, days=1)
    assert ok(anna.get("/leaderboards/authority"))["results"] == []
    api.move_time(timedelta(days=2))
    assert len(ok(anna.get("/leaderboards/authority"))["results"]) == 1


def test_a_name_padded_to_get_round_a_taken_one_is_a_hint(api):
    first = arrive(Browser(), "Злой Ёжик")
    for padded in ("Злой Ёжик.", "Злой_Ежик2"):
        found = {id: grounds for id, grounds, _ in alike(arrive(Browser(), padded))}
        assert "name" in found[first.id]
