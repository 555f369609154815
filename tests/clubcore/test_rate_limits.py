import pytest

from tests.support.callers import Caller, ok, refused
from tests.support.club import Club

pytestmark = pytest.mark.back_end


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    settings = {"CLUB_RATE_LIMITS": "on", "CLUB_TRUSTED_PROXIES": "127.0.0.1"}
    with Club(tmp_path_factory.mktemp("club"), **settings).migrated() as club:
        club.checks_contract = False
        yield club


def first_refusal(attempt, at_most):
    return next((n, answer) for n in range(at_most) if (answer := attempt()).status_code >= 400)


def test_behind_a_trusted_proxy_each_client_has_its_own_allowance(limited):
    def come_in(forwarded_for):
        return Caller(limited).post("/guests", headers={"X-Forwarded-For": forwarded_for})

    count, answer = first_refusal(lambda: come_in("203.0.113.7"), 700)
    assert count >= 120
    assert refused(answer, 429, "rate_limited")["retry_after"] == int(answer.headers["Retry-After"])
    refused(come_in("198.51.100.1, 203.0.113.7"), 429)  # What the client adds counts for nothing.
    ok(come_in("203.0.113.8"), 201)


def test_a_socket_and_rest_share_a_players_allowance_of_moves(limited):
    person = limited.guest()
    game_id = person.create("forty_thieves")["id"]
    with person.socket(f"/games/{game_id}") as socket:
        count = next(n for n in range(5_000) if socket.move("undo")["code"] == "rate_limited")
    assert count >= 1_200
    refused(person.try_move(game_id, "draw"), 429)
    limited.guest().create("forty_thieves")


def test_a_long_wait_is_said_in_minutes(limited):
    guest = limited.guest()
    _, answer = first_refusal(lambda: guest.get("/me/export"), 20)
    assert refused(answer, 429)["detail"] == "too many exports; try again in 60 min"
