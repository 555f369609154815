"""Limits on a connection that uvicorn lacks: the size of a request's head, the time for sending a
request, and the time for reading an answer."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from typing import Any

import orjson
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from clubcore import trickle
from clubcore.language import preferred_language
from clubcore.phrases import Phrase
from clubcore.problems import MEDIA_TYPE, Problem

MAX_HEAD_BYTES = 64 * 1024
MAX_PIPELINED = 100
SEND_SECONDS = 20
READ_SECONDS = 60

_TOO_SLOW = Phrase(
    "a request must arrive whole within {seconds} s",
    "запрос должен прийти целиком за {seconds} с",
)
_HEAD_TOO_LARGE = Phrase(
    "a request's address and headers are at most 64 KiB together; check the cookies",
    "адрес и заголовки запроса вместе — не больше 64 КиБ; проверьте cookie",
)


class TooSlow(Problem):
    status, code = 408, "too_slow"


class HeadTooLarge(Problem):
    status, code = 431, "too_large"


class LimitedHttp(HttpToolsProtocol):
    """It sets no timers: `Patrol` calls `expire`."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting_since: float | None = time.monotonic()  # For the caller to send.
        self._head_room = MAX_HEAD_BYTES
        self._is_midway = self._is_refused = self._is_upgrading = False
        self._unanswered: deque[RequestResponseCycle] = deque()

    def connection_lost(self, exc: Exception | None) -> None:
        self._abandon()  # Of pipelined requests, uvicorn tells only the last.
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._waiting_since is None:
            self._waiting_since = time.monotonic()
        # The parser keeps a header to itself until it ends, so it gets no more than may fit.
        while data and not self._is_refused and not self.transport.is_closing():
            piece, data = data[: self._head_room], data[self._head_room :]
            self._head_room -= len(piece)
            super().data_received(piece)
            if self._is_upgrading:
                return
            if not self._head_room:
                self._refuse(HeadTooLarge(_HEAD_TOO_LARGE))
            elif len(self._unanswered) > MAX_PIPELINED:
                self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._is_midway = True
        self._waiting_since = self._waiting_since or time.monotonic()

    def on_headers_complete(self) -> None:
        self._head_room, before = MAX_HEAD_BYTES, self.cycle
        super().on_headers_complete()
        if self.cycle is not before:
            self._unanswered.append(self.cycle)

    def on_body(self, body: bytes) -> None:
        self._head_room = MAX_HEAD_BYTES  # For the next chunk's head, or the trailers.
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._head_room, self._is_midway = MAX_HEAD_BYTES, False
        if self._unanswered:  # Or it was answered early, and uvicorn no longer times the silence.
            self._waiting_since = None

    def on_response_complete(self) -> None:
        self._unanswered.popleft()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._is_upgrading = True
        self.transport.pause_reading()
        trickle.call(self._upgrade)

    def _upgrade(self) -> None:
        if self in self.connections and not self.transport.is_closing():
            self.transport.resume_reading()
            super().handle_websocket_upgrade()

    def shutdown(self) -> None:
        if self._is_answering():
            super().shutdown()
        else:
            self.transport.close()

    def expire(self, now: float) -> None:
        if self._waiting_since is None:
            return
        if self._is_answering():  # The next request is not read meanwhile.
            self._waiting_since = now
        elif now - self._waiting_since > SEND_SECONDS:
            if self._is_midway and not self._is_refused:
                self._refuse(TooSlow(_TOO_SLOW.fill(seconds=SEND_SECONDS)))
            self.transport.close()

    def _is_answering(self) -> bool:
        """Whether a request has come whole, and waits for the club."""
        return bool(self._unanswered) and not self._unanswered[0].more_body

    def _refuse(self, problem: Problem) -> None:
        """Answers, and drops what else comes. To close on unread bytes would lose the answer."""
        is_out_of_turn = self._is_answering() or any(c.response_started for c in self._unanswered)
        self._is_refused = True
        self._abandon()
        if is_out_of_turn or self.transport.is_closing():
            self.transport.close()
            return
        asked = dict(self.headers or ()).get(b"accept-language", b"").decode("latin-1")
        body = orjson.dumps(problem.body(preferred_language(asked)))
        head = (
            f"content-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}\r\n"
            "access-control-allow-origin: *\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(STATUS_LINE[problem.status] + head.encode() + body)
        self.transport.write_eof()

    def _abandon(self) -> None:
        while self._unanswered:
            cycle = self._unanswered.pop()
            cycle.disconnected, cycle.waiting_for_100_continue = True, False
            cycle.message_event.set()


class Patrol:
    """Lets go of slow callers. Those who do not read may be WebSockets too."""

    def __init__(self) -> None:
        self._unread: dict[object, tuple[int, float]] = {}  # So many bytes, since then.

    def check(self, connections: Iterable[Any]) -> None:
        now, before = time.monotonic(), self._unread
        self._unread = {}
        for connection in tuple(connections):
            if size := connection.transport.get_write_buffer_size():
                last_size, since = before.get(connection, (0, now))
                self._unread[connection] = size, since if size == last_size else now
                if size == last_size and now - since > READ_SECONDS:
                    connection.transport.abort()  # `close` would wait for the bytes to leave.
            elif isinstance(connection, LimitedHttp):
                connection.expire(now)
