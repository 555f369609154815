import re
from datetime import timedelta

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts import club
from accounts.models import Invitation
from clubsite.web.urls import urlpatterns
from tests.support import contract
from tests.support.callers import Caller, ok, refused
from tests.support.company import members, race
from tests.support.members import PASSWORD, register

PAGE = "/admin/accounts/club/"
USUAL = {"name": "Пики", "language": "en", "time_zone": "UTC", "admission": "open"}
MARKUP = '"><script>alert(1)</script>'


def test_a_senior_alone_sets_the_club_up_and_it_shows_at_once(api, senior, moderator):
    moderator.page(PAGE, 403)
    words = {"name": MARKUP, "greeting": MARKUP, "announcement": MARKUP, "contact": MARKUP}
    senior.press(PAGE, **USUAL | words | {"language": "ru", "thousand-talon": "give"})
    told = ok(api.stranger.get("/club"))
    assert (told["name"], told["announcement"]["text"]) == (MARKUP, MARKUP)
    page = Client().get("/").text
    assert "<script>alert" not in page + senior.page(PAGE)
    assert (
        '<html lang="ru">' in page and 'property="og:title" content="&quot;&gt;&lt;script' in page
    )
    assert '<html lang="en">' in Client().get("/", headers={"Accept-Language": "en"}).text
    assert Client().get("/manifest.webmanifest").json()["name"] == MARKUP
    host = api.guest()
    assert host.create()["house_rules"] == {"talon": "give"}
    assert host.create(options={"talon": "discard"})["house_rules"] == {}
    trail = senior.page("/admin/moderation/auditentry/", **{"Accept-Language": "en"})
    assert "Club&#x27;s settings changed" in trail


@pytest.mark.parametrize("bad", [{"name": " "}, {"name": "a\u202eb"}, {"time_zone": "Moscow"}])
def test_a_bad_setting_changes_nothing(senior, bad):
    assert "errorlist" in senior.press(PAGE, **USUAL | bad).text
    assert club.current().name == "Играем вместе"


def test_a_club_of_members_takes_no_guests_but_lets_them_register(api):
    guest = api.guest()
    club.change(admission="members")
    for refusal in (api.stranger.post("/guests"), guest.post("/games", kind="thousand")):
        assert refused(refusal, 403)["rule"] == "no_guests"
    ok(api.stranger.get("/lobby"))
    register(guest, "Анна").create()


def test_an_invitation_lets_so_many_register_for_so_long(api, senior):
    def come(name, key):
        return api.stranger.post("/accounts", username=name, password=PASSWORD, invitation=key)

    senior.press(PAGE, **USUAL | {"admission": "invited"})
    [key] = re.findall(r"#invitation=(\w+)", senior.press(f"{PAGE}invite/", people=1, days=7).text)
    assert refused(come("Sergei", ""), 403)["rule"] == "invitation_needed"
    refused(come("Sergei", key), 409)
    ok(api.stranger.post("/invitations/check", invitation=key), 204)
    ok(come("Анна", f" {key.upper()} "), 201)
    refused(api.stranger.post("/invitations/check", invitation=key), 403)
    refused(come("Борис", key), 403)
    late, revoked = (club.invite(5, timedelta(days=days)).key for days in (1, 9))
    senior.press(f"{PAGE}invitations/{revoked}/revoke/")
    api.move_time(timedelta(days=2))
    refused(come("Борис", late), 403)
    assert not Invitation.objects.filter(key=revoked).exists()


def test_a_stranger_learns_nothing_on_any_route_or_page(api):
    (anna, boris), guest = members(api, 2), api.guest()
    game_id, waiting = race([anna, boris]), anna.create()["id"]
    club.change(admission="invited", announcement="Friday at eight")
    secrets = (anna.id, anna.player["name"], game_id, waiting, "Friday")
    way_in = (
        r"/(school|club|guests|accounts|invitations/check|password-resets|tokens|session"
        r"|unsubscribe|me/export)\b.*"
    )

    def real(route):
        route = re.sub(r"{tour}|{round}|<int:\w+>", "1", route)
        return re.sub(r"{\w+}|<[\w:]+>", anna.id, re.sub(r"{game_id}|<id:game_id>", game_id, route))

    walked = 0
    for route, operations in contract.openapi()["paths"].items():
        path = real(route).removeprefix("/api/v1")
        for method, caller in (
            (one.upper(), who) for one in operations for who in (api.stranger, guest)
        ):
            if caller is guest and (path, method) in (
                ("/me/delete", "POST"),
                ("/session", "DELETE"),
            ):
                continue
            answer = caller.request(method, path)
            assert not any(secret in answer.text for secret in secrets), (method, path)
            if not re.fullmatch(way_in, path):
                assert answer.status_code in (401, 403), (method, path)
                assert answer.json().get("rule") == "by_invitation" or path == "/me/delete"
                walked += 1
    assert walked > 120
    for route in urlpatterns:
        page = Client().get(f"/{real(str(route.pattern))}").text
        assert not any(secret in page for secret in secrets), route
    ok(api.stranger.get("/school/pages/thousand"))
    assert anna.game(game_id)["id"] == game_id


def test_shutting_the_door_closes_strangers_sockets_and_opens_none(start_club):
    running = start_club()
    member, guest, stranger = register(running.guest(), "Анна"), running.guest(), Caller(running)
    path = f"/games/{member.create()['id']}"
    open_ones = [stranger.socket(path), guest.socket(path), guest.socket("/me")]
    shut = "from accounts import club; club.change(admission='invited')"
    assert running.manage("shell", "-c", shut).returncode == 0
    for socket in open_ones:
        with socket, pytest.raises(ConnectionClosed) as closed:
            socket.until("nothing")
        assert closed.value.rcvd.code == 4403
    for caller in (stranger, guest):
        for asked in (path, "/games/none", "/me"):
            with pytest.raises(InvalidStatus) as refusal:
                caller.socket(asked)
            assert b"by_invitation" in refusal.value.response.body
    with member.socket(path) as socket:
        assert socket.receive()["type"] == "hello"
