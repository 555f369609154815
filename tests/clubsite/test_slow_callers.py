"""The server as `serve` sets it up, with short limits, around an application that only answers."""

import json
import logging
import socket
import threading
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import pytest
from websockets.sync.client import connect

from clubsite.management.commands import serve
from clubsite.operations import draining, slow_callers
from tests.support.waiting import eventually

GET = b"GET / HTTP/1.1\r\nHost: club\r\n"
POST = b"POST / HTTP/1.1\r\nHost: club\r\nAccept-Language: ru\r\nContent-Length: 9000\r\n\r\n"
LARGE = b"GET /large HTTP/1.1\r\nHost: club\r\n\r\n"
UPGRADE = (
    b"GET /large HTTP/1.1\r\nHost: club\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
MEGABYTE = bytes(2**20)
SLOW = {
    "nothing": (b"", b""),
    "headers": (GET + b"X-Slow: ", b"a"),
    "a body": (POST, b"a"),
    "empty lines after a request": (GET + b"\r\n", b"\r\n"),
    "a body after its answer": (POST.replace(b"/", b"/early", 1), b"a"),
    "an unread answer": (LARGE, b""),
    "unread pipelined answers": (3 * LARGE, b""),
    "an unread socket": (UPGRADE, b""),
}


async def application(scope, receive, send):
    size = 20 if scope["path"] == "/large" else 0
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "bytes": size * MEGABYTE})
        while (message := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": message["text"]})
        return
    while scope["path"] != "/early" and (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    for _ in range(size):
        await send({"type": "http.response.body", "body": MEGABYTE, "more_body": True})
    await send({"type": "http.response.body"})


class Served:
    def __init__(self, stack):
        config = serve._server_config()
        config.app, config.lifespan = draining.Drain(application), "off"
        self.stack, self.server = stack, draining.DrainingServer(config)
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = listener.getsockname()
        self.thread = threading.Thread(target=self.server.run, args=[[listener]])
        self.thread.start()
        stack.callback(self.stop)
        eventually(lambda: self.server.started)

    @property
    def held(self):
        return len(self.server.server_state.connections)

    def call(self, opening):
        caller = self.stack.enter_context(socket.create_connection(self.address, timeout=30))
        caller.sendall(opening)
        return caller

    def stop(self):
        self.server.should_exit = True
        self.thread.join()


@pytest.fixture
def served(caplog):
    with ExitStack() as stack:
        yield Served(stack)
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno > logging.INFO] == []


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(slow_callers, "SEND_SECONDS", 1)
    monkeypatch.setattr(slow_callers, "READ_SECONDS", 1.5)


def answer_to(caller):
    with HTTPResponse(caller) as response:
        response.begin()
        return response.status, response.read()


def test_every_kind_of_slow_caller_is_let_go(served, impatient):
    callers = {name: served.call(opening) for name, (opening, _) in SLOW.items()}
    eventually(lambda: served.held == len(SLOW))

    def dribble():
        for name, (_, drop) in SLOW.items():
            with suppress(OSError):
                callers[name].send(drop)
        return not served.held and not served.server.server_state.tasks

    eventually(dribble, 30)


def test_a_slow_request_is_told_why_and_a_silent_one_nothing(served, impatient):
    silent, slow = served.call(b""), served.call(POST)
    status, body = answer_to(slow)
    assert (status, json.loads(body)["detail"]) == (408, "запрос должен прийти целиком за 1 с")
    assert silent.recv(1) == b""


def test_a_steady_reader_an_idle_connection_and_a_socket_outlast_the_limits(served, impatient):
    idle, reader = served.call(GET + b"\r\n"), served.call(LARGE)
    assert answer_to(idle)[0] == 200
    with (
        connect("ws://{}:{}/".format(*served.address), proxy=None) as quiet,
        HTTPResponse(reader) as response,
    ):
        response.begin()
        for _ in range(20):
            assert response.read(len(MEGABYTE)) == MEGABYTE
            time.sleep(0.2)
        quiet.send("still here")
        assert [quiet.recv(30), quiet.recv(30)] == [b"", "still here"]
    idle.sendall(GET + b"\r\n")
    assert answer_to(idle)[0] == 200


@pytest.mark.parametrize(("over", "expected"), [(0, 200), (1, 431), (40_000_000, 431)])
def test_a_head_is_at_most_64_kib(served, over, expected):
    head = (GET + b"Cookie: ").ljust(64 * 1024 + over - 4, b"a") + b"\r\n\r\n"
    status, body = answer_to(served.call(head))
    assert status == expected
    assert status == 200 or "at most 64 KiB" in json.loads(body)["detail"]


def test_trailers_have_the_limit_too_and_a_body_does_not_count(served):
    chunked = GET + b"Transfer-Encoding: chunked\r\n\r\n100000\r\n" + MEGABYTE + b"\r\n0\r\n"
    assert answer_to(served.call(chunked + b"\r\n"))[0] == 200
    assert answer_to(served.call(chunked + b"X-Long: " + 200_000 * b"a"))[0] == 431


def test_requests_cannot_be_piled_up_on_one_connection(served):
    caller = served.call(LARGE + 200 * (GET + b"\r\n"))
    with suppress(ConnectionResetError):
        assert caller.recv(1) == b""


def test_a_stop_with_slow_callers_logs_nothing(served, monkeypatch):
    monkeypatch.setattr(draining, "PATIENCE_SECONDS", 0.5)
    for opening, _ in SLOW.values():
        served.call(opening)
    eventually(lambda: served.held == len(SLOW))
    served.stop()
    assert not served.server.server_state.tasks
