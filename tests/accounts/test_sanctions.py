from datetime import UTC, datetime

import pytest
from django.utils import timezone

from accounts import sanctions, tasks
from accounts.models import Player, Sanction
from accounts.notices import notify
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden
from tests.support.callers import ok, refused
from tests.support.members import PASSWORD, register, sign_in

LATER = datetime(2100, 1, 2, 3, 4, tzinfo=UTC)


@pytest.fixture
def player(anna):
    return Player.objects.get(id=anna.id)


def rename(caller):
    return caller.request("PATCH", "/me", {"name": "Аня"})


def notices_of(caller):
    return [(notice["kind"], notice["text"]) for notice in ok(caller.get("/notices"))["results"]]


def test_a_mute_refuses_a_new_name_with_its_end_time_but_not_play(anna, player):
    sanctions.impose(player, "mute", Phrase("Rudeness", "Грубость"), LATER)
    problem = refused(rename(anna), 403, "forbidden")
    assert (problem["sanction"], problem["until"]) == ("mute", "2100-01-02T03:04:00Z")
    assert "until 2100-01-02 03:04 UTC" in problem["detail"]
    sanctions.ensure_not_banned(player)
    (shown,) = ok(anna.get("/me", {"Accept-Language": "ru"}))["sanctions"]
    assert (shown["kind"], shown["reason"]) == ("mute", "Грубость")


def test_a_warning_forbids_nothing(anna, player):
    sanctions.impose(player, "warn", "mind the {clock}")
    assert ok(rename(anna))["sanctions"] == []


def test_the_longest_sanction_is_the_one_named(anna, player):
    sanctions.impose(player, "mute", "rude", LATER)
    sanctions.impose(player, "ban", "cheating")
    assert refused(rename(anna), 403)["until"] is None
    with pytest.raises(Forbidden, match="banned for good"):
        sanctions.ensure_not_banned(player)


def test_a_sanction_ends_by_the_clock_and_is_announced_once(anna, player):
    sanctions.impose(player, "mute", "rude", LATER)
    tasks.sweep()
    refused(rename(anna), 403)
    Sanction.objects.update(until=timezone.now())
    ok(rename(anna))
    tasks.sweep()
    tasks.sweep()
    sanctions.lift(Sanction.objects.get())
    assert [kind for kind, _ in notices_of(anna)] == ["sanction_lifted"]


def test_lifting_one_of_two_mutes_says_that_the_other_stands(anna, player):
    first, _ = (sanctions.impose(player, "mute", "rude") for _ in range(2))
    sanctions.lift(first)
    assert "still stands" in notices_of(anna)[0][1]
    refused(rename(anna), 403)


def test_a_muted_guest_registers_only_under_the_same_name_and_stays_muted(api):
    guest = api.guest()
    sanctions.impose(Player.objects.get(id=guest.id), "mute", "rude")
    refused(guest.post("/accounts", username="Грубиян", password=PASSWORD), 403)
    refused(rename(register(guest, guest.player["name"])), 403)


def test_a_banned_member_can_still_sign_in_read_export_and_delete(api, player):
    sanctions.impose(player, "ban", "cheating")
    notify(player.id, "password_changed", Phrase("Hello", "Привет"))
    banned = sign_in(api.stranger, "Анна")
    assert notices_of(banned) == [("password_changed", "Hello")]
    assert ok(banned.get("/me/export"))["sanctions"][0]["reason"] == "cheating"
    ok(banned.post("/me/delete", password=PASSWORD), 204)
