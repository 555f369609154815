from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts import traces
from accounts.models import Player, Token
from clubsite.operations import old_guests
from games.models import Seat
from tests.support import company
from tests.support.callers import ok, refused

LATER = timedelta(days=91)


def run(*arguments):
    call_command("remove_guests", *arguments, stdout=(told := StringIO()))
    return told.getvalue().strip()


def everybody():
    return set(Player.objects.values_list("id", flat=True))


def test_only_old_guests_to_whom_nothing_refers_are_removed(api):
    idle = api.guests(25)
    played, host, stood_up, blocked, merged, came_back, in_a_browser = api.guests(7)
    (member,) = company.members(api, 1)
    company.race([played])
    table = host.create()["id"]
    stood_up.join(table)
    stood_up.leave(table)
    assert not Seat.objects.filter(player=stood_up.id).exists()  # Only the log knows.
    company.block(member, blocked)
    ok(company.merge(member, merged))
    api.move_time(LATER)
    traces.note(company.row(came_back), traces.Kind.NETWORK, "192.0.2.1")
    Token.objects.filter(player=in_a_browser.id).update(expires_at=timezone.now() + timedelta(364))
    api.guest()
    before = everybody()

    assert run() == run("--dry-run") == "Guests that --delete would remove: 25"
    assert run("--days", "92", "--delete") == "Guests removed: 0"
    assert everybody() == before
    assert run("--delete") == "Guests removed: 25"
    assert before - everybody() == {guest.id for guest in idle}
    refused(idle[0].get("/me"), 401)
    assert stood_up.id in host.get(f"/games/{table}/events").content.decode()
    assert company.faults() == []


def test_a_guest_who_acts_during_the_removal_is_kept(api, monkeypatch):
    idle, sat_down, stood_up = api.guests(3)
    api.move_time(LATER)
    table, find = api.guest().create()["id"], old_guests.find

    def find_and_be_overtaken(before):
        found = find(before)
        stood_up.join(table)
        stood_up.leave(table)
        sat_down.join(table)
        return found

    monkeypatch.setattr(old_guests, "find", find_and_be_overtaken)
    before = everybody()
    assert run("--delete") == "Guests removed: 1"
    assert before - everybody() == {idle.id}


@pytest.mark.parametrize("days", ["0", "-1", "99999999999"])
def test_the_days_must_make_sense(days):
    with pytest.raises(CommandError, match="--days: give a number from 1"):
        run("--days", days, "--delete")
