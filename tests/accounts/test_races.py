"""The same step twice at once has one outcome."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from accounts import authority
from tests.support.callers import ok
from tests.support.members import PASSWORD, register

pytestmark = pytest.mark.django_db(transaction=True)


def statuses_at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return sorted(pool.map(run, calls))


def test_one_of_two_guests_gets_the_name(api):
    one, other = api.guests(2)
    assert statuses_at_once(
        lambda: one.post("/accounts", username="Анна", password=PASSWORD),
        lambda: other.post("/accounts", username="АННА", password=PASSWORD),
    ) == [201, 409]


def test_one_of_several_look_alikes_is_given(api):
    wishes = zip(api.guests(3), ("Пётр", "Петр", "Пeтp"), strict=True)
    calls = [partial(guest.request, "PATCH", "/me", {"name": name}) for guest, name in wishes]
    assert statuses_at_once(*calls) == [200, 409, 409]


def test_one_of_two_members_gets_the_guest(api, anna):
    boris, guest = register(api.stranger, "Борис"), api.guest()
    authority.grant(guest.id, 3, "afterword_received", key="thanks")
    won, lost = statuses_at_once(
        lambda: anna.post("/me/merge", guest_token=guest.token),
        lambda: boris.post("/me/merge", guest_token=guest.token),
    )
    assert won == 200 and lost in (400, 409)
    assert sorted(ok(member.get("/me"))["authority"] for member in (anna, boris)) == [0, 3]
