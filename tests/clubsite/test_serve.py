import os
import signal
import sqlite3
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.club import EMBEDDED, Club
from tests.support.waiting import eventually, is_listening

SERVICE_RESTART = 1012


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_answers_the_moves_in_flight_and_sends_sockets_elsewhere(tmp_path, stop):
    with (
        Club(tmp_path, **EMBEDDED).migrated() as club,
        closing(HTTPConnection("127.0.0.1", club.port)) as rest,
    ):
        person, server = club.guest(), club.processes[0]
        by_socket, by_rest = (person.create("forty_thieves")["id"] for _ in range(2))
        socket = person.socket(f"/games/{by_socket}")
        with closing(sqlite3.connect(tmp_path / "data/club.sqlite3", timeout=60)) as blocker:
            blocker.execute("BEGIN IMMEDIATE")
            socket.send(type="move", move="draw")
            rest.request(
                "POST", f"/api/v1/games/{by_rest}/moves", '{"move": "draw"}', person.headers
            )
            club.http.get("/livez")  # By its answer, the server has read both moves.
            server.send_signal(stop)
            eventually(lambda: not is_listening(club.port))
        assert socket.until("ack", "error")["type"] == "ack"
        assert rest.getresponse().status == 200
        with pytest.raises(ConnectionClosed) as closed:
            socket.until("nothing")
        assert closed.value.rcvd.code == SERVICE_RESTART
        assert server.wait(60) == 0
        assert club.log.read_text() == f"The club is open at {club.url}\n"


def test_an_embedded_club_opens_with_its_outage_over(tmp_path):
    """Or a game begun in its first second would be given back time that it never lost."""
    with Club(tmp_path, **EMBEDDED) as club:
        assert club.http.get("/healthz").json()["sweep"] == "ok"


def test_the_searches_are_compiled_beside_the_server_and_not_after_it(tmp_path):
    settings = EMBEDDED | {"CLUB_WARM_UP": "on", "NUMBA_CACHE_DIR": tmp_path / "cache"}
    with Club(tmp_path, **settings).migrated() as club:
        (compiler,) = psutil.Process(club.processes[0].pid).children()
        eventually(lambda: compiler.nice() == 19)
        if os.geteuid() == 0:
            compiler.nice(0)  # Or a busy machine would never let it run.
        eventually(lambda: any((tmp_path / "cache").glob("*")), 240, "numba to begin")
        assert compiler.is_running()
    eventually(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)
