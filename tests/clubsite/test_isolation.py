"""A new route that is slow, on a running server, beside people who only want to play."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from itertools import count

import httpx
import pytest

from tests.support.callers import ok, seated
from tests.support.club import Club
from tests.support.data import ROOT
from tests.support.waiting import eventually

pytestmark = pytest.mark.back_end
CALLS = 40
_numbers = count(1)


SETTINGS = {
    "DJANGO_SETTINGS_MODULE": "tests.support.slow_site.settings",
    "PYTHONPATH": ROOT,
    "CLUB_TRUSTED_PROXIES": "127.0.0.1",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Club(tmp_path_factory.mktemp("club"), **SETTINGS).migrated() as club:
        yield club
        assert "Traceback" not in club.log.read_text()


def somebody():
    return {"X-Forwarded-For": f"198.18.0.{next(_numbers)}"}


def figure(site, name):
    lines = site.http.get("/metrics").text.splitlines()
    return next(
        float(line.split()[-1]) for line in lines if line.startswith(f'{name}{{lane="long"')
    )


@contextmanager
def crowd(site, gate, callers):
    """Has the club learn that the route is dear, and gives the calls that then hang in it."""
    with ThreadPoolExecutor(len(callers)) as threads:
        for _ in range(3):
            site.http.get("/slow", headers=somebody())
        try:
            yield [threads.submit(site.http.get, f"/slow?until={gate}", headers=h) for h in callers]
        finally:
            gate.touch()


def test_a_full_queue_refuses_truly_and_moves_and_the_lobby_go_through(site, tmp_path):
    game_id, people = seated(site.guests(3))
    ok(people[0].get("/lobby"))
    with crowd(site, tmp_path / "gate", [somebody() for _ in range(CALLS)]) as calls:
        refusal = next(as_completed(calls)).result()
        assert (refusal.status_code, refusal.json()["rule"]) == (503, "busy")
        assert "the club is busy" in refusal.json()["detail"]
        assert int(refusal.headers["Retry-After"]) >= 1

        mover = people[people[0].game(game_id)["to_act"][0]]
        game = mover.move(game_id, mover.game(game_id)["legal"][0])["game"]
        with people[game["to_act"][0]].socket(f"/games/{game_id}") as next_mover:
            assert next_mover.move(next_mover.receive()["game"]["legal"][0])["type"] == "ack"
        ok(people[0].get("/lobby"))
        assert site.http.get("/livez").status_code == 200
        assert site.http.get("/healthz?strict").json()["status"] == "ok"
        assert figure(site, "cardclub_requests_waiting") >= 14  # Of 15; one may have moved up.
        assert figure(site, "cardclub_busy_refusals_total") > 0
    assert {call.result().status_code for call in calls} == {200, 503}


def test_one_caller_cannot_fill_it_even_with_made_up_tokens(site, tmp_path):
    address = somebody()
    disguises = [address | {"Authorization": f"Bearer {number}"} for number in range(CALLS)]
    with ThreadPoolExecutor(1) as thread:
        with crowd(site, tmp_path / "gate", disguises) as calls:
            assert next(as_completed(calls)).result().status_code == 429
            other = thread.submit(site.http.get, "/slow", headers=somebody())
        assert other.result().status_code == 200
    assert {call.result().status_code for call in calls} == {200, 429}


def test_a_route_that_hangs_before_its_cost_is_known_does_not_hold_up_the_lobby(site, tmp_path):
    with ThreadPoolExecutor(10) as threads:
        try:
            for _ in range(10):
                threads.submit(site.http.get, f"/new?until={tmp_path}/gate", headers=somebody())
            eventually(lambda: figure(site, "cardclub_requests_waiting") > 0)
            ok(site.guest().get("/lobby"))
        finally:
            (tmp_path / "gate").touch()


def test_a_read_whose_caller_has_gone_is_not_served(site, tmp_path):
    with crowd(site, tmp_path / "gate", [somebody(), somebody(), somebody()]):
        eventually(lambda: figure(site, "cardclub_requests_waiting") == 1)
        with socket.create_connection(("127.0.0.1", site.port)) as leaver:
            leaver.sendall(
                f"GET /slow?touch={tmp_path}/served HTTP/1.1\r\nHost: x\r\n\r\n".encode()
            )
            eventually(lambda: figure(site, "cardclub_requests_waiting") == 2)
        assert httpx.get(f"{site.url}/livez", trust_env=False).status_code == 200
    eventually(lambda: figure(site, "cardclub_requests_waiting") == 0)
    site.http.get(f"/slow?touch={tmp_path}/later")
    assert [path.name for path in sorted(tmp_path.iterdir())] == ["gate", "later"]


def test_a_stop_turns_away_those_who_wait_and_answers_those_who_have_begun(start_club, tmp_path):
    site = start_club(**SETTINGS)
    with crowd(site, tmp_path / "gate", [somebody() for _ in range(10)]) as calls:
        eventually(lambda: figure(site, "cardclub_requests_waiting") >= 8)
        site.processes[0].terminate()
        eventually(lambda: sum(call.done() for call in calls) >= 8)
    assert {call.result().status_code for call in calls} == {200, 503}
    assert site.processes[0].wait(60) == 0
    assert "Traceback" not in site.log.read_text()
