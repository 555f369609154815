"""The processes of docker/compose.yaml, started once. Each test leaves them all running."""

import json
import re
import signal

import psycopg
import pytest
from websockets.sync.client import connect

from tests.cluster import faults
from tests.cluster.trial import SETTINGS, Trial
from tests.support.callers import ok, refused, seated
from tests.support.cluster import WEBS, Cluster
from tests.support.scrapes import figures
from tests.support.waiting import eventually

pytestmark = [pytest.mark.cluster, pytest.mark.timeout(900)]
SEED = 1


@pytest.fixture(scope="module")
def cluster(programs, tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), **SETTINGS) as running:
        yield running


def scrape(cluster, web=WEBS[0]):
    token = cluster.settings["CLUB_METRICS_TOKEN"]
    return figures(cluster.ask(web, "/metrics", headers={"Authorization": f"Bearer {token}"}))


def socket_on(cluster, web, person, game_id):
    url = f"ws://127.0.0.1:{cluster.ports[web]}/ws/v1/games/{game_id}"
    return connect(url, additional_headers=person.headers, proxy=None, open_timeout=60)


def answer_on(socket):
    while (message := json.loads(socket.recv(60)))["type"] not in ("ack", "error"):
        pass
    return message


def test_no_promise_is_broken_by_any_fault(cluster):
    trial = Trial(cluster, SEED)
    assert trial.run(faults.short_plan(SEED), tables=4) == {}
    print(*trial.figures(), sep="\n")


def test_the_proxy_serves_https_and_keeps_metrics_private(cluster):
    page = cluster.http.get("/")
    assert page.status_code == 200
    assert "Strict-Transport-Security" in page.headers
    assert cluster.http.get("/metrics").status_code == 403
    assert cluster.ask(WEBS[0], "/metrics").status_code == 403


def test_metrics_add_up_the_processes_and_outlive_one(cluster):
    before = scrape(cluster)["cardclub_move_seconds_count"]
    person = cluster.guest()
    game_id = person.create("forty_thieves")["id"]

    def everywhere(webs, moves, sockets):
        found = [scrape(cluster, web) for web in webs]
        told = {(f["cardclub_move_seconds_count"], f["cardclub_open_sockets"]) for f in found}
        return told == {(before + moves, sockets)}

    with (
        socket_on(cluster, WEBS[0], person, game_id) as first,
        socket_on(cluster, WEBS[1], person, game_id) as second,
    ):
        for socket in (first, second, second):
            socket.send(json.dumps({"type": "move", "move": "draw"}))
            assert answer_on(socket)["type"] == "ack"
        eventually(lambda: everywhere(WEBS, moves=3, sockets=2))
        assert cluster.stop(WEBS[1]) == 0
        assert everywhere(WEBS[:1], moves=3, sockets=1)
    cluster.launch(WEBS[1])
    cluster.wait_until_well()


def test_a_backlog_shows_as_queue_depth_wherever_it_waits(cluster):
    with psycopg.connect(cluster.postgres.url) as blocker:
        blocker.execute("LOCK moderation_verdict")  # The chores' threads all come to wait for it.
        eventually(lambda: scrape(cluster)["cardclub_queue_depth:chores"] >= 2)
    assert cluster.stop("chores") == 0
    eventually(lambda: scrape(cluster)["cardclub_queue_depth:chores"] >= 2)
    cluster.launch("chores")
    eventually(lambda: scrape(cluster)["cardclub_queue_depth:chores"] == 0)


def test_a_database_that_hangs_does_not_hang_healthz(cluster):
    with psycopg.connect(cluster.postgres.url) as blocker:
        blocker.execute("LOCK games_uptime")
        told = ok(cluster.http.get("/healthz"), 503)
    assert told == {"status": "down", "database": "down", "broker": "ok", "sweep": "down"}
    cluster.wait_until_well()


def test_a_frozen_process_cannot_keep_a_game_locked(cluster):
    game_id, people = seated(cluster.guests(2), "forty_thieves", seats=2, pace="async")
    waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with socket_on(cluster, WEBS[0], people[0], game_id) as socket:
        with psycopg.connect(cluster.postgres.url) as blocker:
            blocker.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game_id])
            socket.send(json.dumps({"type": "move", "move": "draw"}))
            eventually(lambda: cluster.rows(waiting))
            cluster.running[WEBS[0]].send_signal(signal.SIGSTOP)
        try:
            with socket_on(cluster, WEBS[1], people[1], game_id) as other:
                other.send(json.dumps({"type": "move", "move": "draw"}))
                assert answer_on(other)["type"] == "ack"
        finally:
            cluster.running[WEBS[0]].send_signal(signal.SIGCONT)
    moved = "SELECT seat FROM games_event WHERE game_id = %s AND mover = 'player'"
    assert cluster.rows(moved, game_id) == [(1,)]


def test_every_line_that_the_club_logs_is_json(cluster):
    refused(cluster.guest().get("/games/nosuchgame?share=secret"), 404)
    lines = [line for web in WEBS for line in cluster.log_of(web).splitlines()]
    requests = [(one.get("path"), one.get("status")) for one in map(json.loads, lines)]
    assert ("/api/v1/games/nosuchgame", 404) in requests
    for name in ("beat", "clocks"):
        assert all("level" in json.loads(line) for line in cluster.log_of(name).splitlines())


def test_the_proxy_keeps_a_game_on_one_process_and_spreads_the_games(cluster):
    person = cluster.guest()
    paths = [f"/games/absent{n}" for n in range(20)]
    for path in paths:
        for part in ("", "/events", "/record"):
            refused(person.get(path + part), 404)
    logs = [cluster.log_of(web) for web in WEBS]
    counts = [[len(re.findall(rf'"path":"/api/v1{path}\b', log)) for log in logs] for path in paths]
    assert {tuple(count) for count in counts} == {(3, 0), (0, 3)}


def test_long_headers_are_refused_through_the_proxy(cluster):
    cookies = [cluster.http.get("/", headers={"Cookie": size * "a"}) for size in (70_000, 140_000)]
    assert [response.status_code for response in cookies] == [431, 431]
    assert cookies[0].json()["code"] == "too_large"
