import pytest
from django.test import Client

from accounts import limits
from clubcore.ids import new_id


@pytest.fixture(autouse=True)
def limited(settings, db):
    settings.CLUB_RATE_LIMITS = True


def post(path, address, **body):
    return Client(REMOTE_ADDR=address).post(f"/api/v1{path}", body, "application/json")


def test_guesses_at_one_name_are_throttled_whatever_their_address_and_spelling():
    name = new_id()
    answers = [
        post("/tokens", f"192.0.2.{n}", username=name.upper() if n % 2 else name, password="x")
        for n in range(11)
    ]
    assert [answer.status_code for answer in answers] == [401] * 10 + [429]
    assert int(answers[-1].headers["Retry-After"]) > 0


def test_guesses_from_one_network_are_throttled_whatever_the_name():
    answers = [
        post("/tokens", f"2001:db8::{n}", username=new_id(), password="x") for n in range(31)
    ]
    assert [answer.status_code for answer in answers] == [401] * 30 + [429]
    assert post("/tokens", "2001:db8:1::1", username=new_id(), password="x").status_code == 401


def test_a_mailbox_cannot_be_flooded_with_resets():
    email = f"{new_id()}@example.org"
    answers = [post("/password-resets", f"198.51.100.{n}", email=email) for n in range(6)]
    assert [answer.status_code for answer in answers] == [202] * 5 + [429]


def test_ipv4_callers_of_an_ipv6_socket_are_not_one_network():
    assert limits.network_of("::ffff:192.0.2.1") == "192.0.2.1"
