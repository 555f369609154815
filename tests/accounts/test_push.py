from datetime import timedelta

import pytest
from py_vapid import Vapid

from accounts import club, tasks
from accounts.models import Push, PushSubscription
from accounts.push import subscriptions
from tests.support.callers import ok, refused
from tests.support.push import PushService
from tests.support.waiting import eventually


@pytest.fixture
def service(settings):
    with PushService() as stand_in:
        settings.CLUB_PUSH_ORIGINS = [stand_in.origin]
        yield stand_in


@pytest.fixture
def called(api, service):
    """A subscriber for whom one push is due."""
    person = api.guest()
    ok(person.post("/me/push", **service.subscription()), 204)
    api.guest().create(invited=[person.id])
    return person


def test_a_challenge_is_pushed_once_encrypted_and_signed_with_the_clubs_key(called, service):
    club.change(name='"Пики" <b>')
    tasks.send_pushes(), tasks.send_pushes()
    [notice] = ok(called.get("/notices"))["results"]
    assert service.messages == [
        {"title": '"Пики" <b>', **{key: notice[key] for key in ("text", "kind", "link")}}
    ]
    assert Vapid.verify(service.authorizations[0])
    assert service.authorizations[0].endswith(ok(called.get("/me/push"))["public_key"])


@pytest.mark.parametrize(
    ("status", "is_kept", "sent"),
    [(404, False, 1), (410, False, 1), (503, True, 2), (307, True, 1)],
)
def test_a_services_answer_drops_or_repeats_and_never_redirects(
    api, called, service, status, is_kept, sent
):
    service.statuses.append(status)
    tasks.send_pushes()
    api.move_time(timedelta(minutes=1))
    tasks.send_pushes()
    assert (PushSubscription.objects.exists(), service.paths) == (is_kept, ["/browser"] * sent)
    assert not Push.objects.exists()


@pytest.mark.parametrize("since", ["read", "signed out", "shared", "unlisted"])
def test_a_push_that_is_no_longer_wanted_stays_at_home(api, called, service, settings, since):
    match since:
        case "read":
            ok(called.post("/notices/read"))
        case "signed out":
            ok(called.request("DELETE", "/session"), 204)
        case "shared":
            ok(api.guest().post("/me/push", **service.subscription()), 204)
        case "unlisted":
            settings.CLUB_PUSH_ORIGINS = []
    tasks.send_pushes()
    assert service.paths == []


def test_only_the_known_services_are_taken():
    """Nothing is sent here: the addresses are only read."""
    known = ["fcm.googleapis.com/fcm/send/a:b-c", "updates.push.services.mozilla.com/wpush/v2/g_A="]
    known += ["web.push.apple.com/QG", "wns2-db5p.notify.windows.com/w/?token=BQ%2b"]
    assert all(subscriptions.is_known(f"https://{rest}") for rest in known)
    others = ["push.example/a", "fcm.googleapis.com.example/a", "fcm.googleapis.com@push.example/a"]
    others += ["push.example\\@fcm.googleapis.com/a", "push.example#.push.apple.com/a"]
    others += [
        "fcm.googleapis.com:8443/a",
        "push.example/.push.apple.com/a",
        "fcm.googleapis.com/a\n",
    ]
    assert not any(subscriptions.is_known(f"https://{rest}") for rest in others)
    assert not subscriptions.is_known("http://fcm.googleapis.com/a")


def test_an_unlisted_service_and_bad_keys_are_refused(api, service):
    person, keys = api.guest(), service.subscription()["keys"]
    with PushService() as unlisted:
        assert (
            "endpoint" in refused(person.post("/me/push", **unlisted.subscription()), 400)["detail"]
        )
    for bad in ({"auth": "AAAA"}, {"p256dh": "B" * 87}, {"p256dh": "ключ"}):
        refused(person.post("/me/push", **service.subscription(keys=keys | bad)), 400)


def test_a_worker_pushes_a_turn_unless_its_page_is_being_looked_at(start_club):
    with PushService() as service:
        running = start_club(CLUB_PUSH_ORIGINS=service.origin)
        anna, boris = running.guests(2)
        ok(anna.post("/me/push", **service.subscription()), 204)
        seen, hidden = (anna.create("forty_thieves", seats=2, pace="async")["id"] for _ in range(2))
        with anna.socket(f"/games/{seen}"), anna.socket(f"/games/{hidden}") as behind:
            behind.send(type="visibility", visible=False)
            behind.send(type="ping")
            behind.until("pong")
            boris.join(seen), boris.join(hidden)
            eventually(lambda: service.messages, what="a push")
        assert [(one["kind"], one["link"]) for one in service.messages] == [
            ("your_turn", f"/g/{hidden}")
        ]
