"""What all the club's sockets share: the handshake, JSON messages, and a bounded outbox."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import parse_qs

import orjson
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncJsonWebsocketConsumer

from clubcore import metrics, problems, trickle
from clubcore.language import preferred_language
from clubcore.phrases import Language, Phrase
from clubcore.revocations import Grounds
from clubcore.scopes import Scope

SUBPROTOCOL = "cardclub"
MAX_UNSENT = 256
# An ASGI extension of `serve`: its `send(texts)` writes with no task, or returns False.
SEND_AT_ONCE = "cardclub.send_at_once"
TRY_AGAIN = 1013  # The client should reconnect, with `after`.
NO_LONGER_ALLOWED = 4403

_GOING_AWAY = 1001
_CLOSING_SECONDS = 5
_ONLY_SPEAKS = Phrase(
    "this socket takes no such message", "этот сокет не принимает таких сообщений"
)
_NOT_AN_OBJECT = Phrase(
    "a message is a JSON object in a text frame", "сообщение — это объект JSON в текстовом кадре"
)


class Socket(AsyncJsonWebsocketConsumer):
    """A Channels consumer whose `connect` and `receive_json` may raise a `Problem`.

    The handshake is accepted when `connect` returns, and what it posted is sent first.
    `disconnect` runs however `connect` ended.
    """

    base_send: Any
    token_scope: Scope | None = None  # What a named token needs to open it. None closes it to all.
    token_digest: str | None = None  # Of the token or session that the caller came with.
    is_by_cookie = False

    def __init__(self) -> None:
        self._unsent: deque[str] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._send_at_once: Callable[[Iterable[str]], bool] | None = None
        self._ending: asyncio.Timeout | None = None
        self._close_code: int | None = None
        self._grounds: list[tuple[Grounds, str]] = []

    async def connect(self) -> None:
        raise NotImplementedError

    async def receive_json(self, content: dict[str, Any], **kwargs: Any) -> None:
        raise problems.Invalid(_ONLY_SPEAKS)

    async def disconnect(self, code: int | None = None) -> None:
        pass

    def check_caller(self) -> None:
        """Called when the caller's right to this socket is in doubt."""
        self.end(NO_LONGER_ALLOWED)

    def depend_on(self, grounds: Grounds, key: str | None) -> None:
        """Has `check_caller` called within seconds if this key is revoked."""
        if key is not None:
            grounds.watch(key, self.check_caller)
            self._grounds.append((grounds, key))

    def post(self, text: str) -> None:
        """Queues a message. A client too slow to read is closed rather than waited for."""
        if len(self._unsent) >= MAX_UNSENT:
            self.end(TRY_AGAIN)
        elif self._close_code is None:
            if not self._unsent:  # Later, so that an update and its `ack` leave together.
                asyncio.get_running_loop().call_soon(self._start_writing)
            self._unsent.append(text)

    def post_json(self, message: dict[str, Any]) -> None:
        self.post(orjson.dumps(message).decode())

    def end(self, code: int) -> None:
        if self._close_code is None:
            self._close_code = code
            if self._ending is not None:
                self._ending.reschedule(0)

    @property
    def is_ending(self) -> bool:
        return self._close_code is not None

    async def drain(self) -> None:
        """Waits until all that is posted has been sent."""
        self._start_writing()
        if self._writer is not None:
            await asyncio.wait([self._writer])

    def header(self, name: bytes) -> str:
        return next((v.decode("latin-1") for key, v in self.scope["headers"] if key == name), "")

    def parameter(self, name: str) -> str | None:
        query = parse_qs(self.scope["query_string"].decode("latin-1"), keep_blank_values=True)
        return query[name][-1] if name in query else None

    @cached_property
    def language(self) -> Language:
        """A browser cannot set a socket's headers, hence `?lang=`."""
        return preferred_language(self.parameter("lang") or self.header(b"accept-language"))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task for every message, and a channel for every socket. Here
        # a process has one channel, in `pubsub`.
        self.scope, self.base_send = scope, send
        self._send_at_once = scope.get("extensions", {}).get(SEND_AT_ONCE, {}).get("send")
        try:
            with suppress(StopConsumer):
                await self.dispatch(await receive())
                with metrics.OPEN_SOCKETS.track_inprogress():
                    await self._serve(receive)
        finally:
            for grounds, key in self._grounds:
                grounds.unwatch(key, self.check_caller)
            await self.disconnect(self._close_code)

    async def dispatch(self, message: Any) -> None:
        """Calls a message's handler, without Channels' hop to a thread, which costs 15%."""
        await getattr(self, get_handler_name(message))(message)

    async def websocket_connect(self, message: Any) -> None:
        try:
            await self.connect()
        except problems.Problem as problem:
            await self._refuse(problem)
        except problems.DATABASE_AWAY:
            await self._refuse(problems.database_away())
        await self.accept(SUBPROTOCOL if SUBPROTOCOL in self.scope["subprotocols"] else None)

    async def websocket_disconnect(self, message: Any) -> None:
        self._close_code = self._close_code or message.get("code") or _GOING_AWAY
        await trickle.turn()  # A crowd may be leaving.
        raise StopConsumer

    async def _refuse(self, problem: problems.Problem) -> None:
        await problem.send(self.base_send, self.language, "websocket.http.response")
        raise StopConsumer

    async def _serve(self, receive: Any) -> None:
        try:
            async with asyncio.timeout(None if self._close_code is None else 0) as self._ending:
                self._start_writing()
                while True:
                    await self.dispatch(await receive())
        except TimeoutError:
            with suppress(OSError, RuntimeError):  # Gone already, or still not reading.
                await asyncio.wait_for(self.close(self._close_code), _CLOSING_SECONDS)
        finally:
            self._ending = None
            self._unsent.clear()

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        message: dict[str, Any] = {}
        try:
            message = _read(text_data)
            if message.get("type") == "ping":  # A browser cannot see the protocol's own pings.
                self.post_json({"type": "pong"})
            else:
                await self.receive_json(message)
        except problems.Problem as problem:
            self._post_error(message, problem)
        except problems.DATABASE_AWAY:
            self._post_error(message, problems.database_away())

    def _post_error(self, message: dict[str, Any], problem: problems.Problem) -> None:
        sent_id = message.get("id")
        echoed = sent_id if isinstance(sent_id, str | int) else None
        self.post_json({"type": "error", "id": echoed, **problem.body(self.language)})

    def _start_writing(self) -> None:
        if self._writer is not None or self._ending is None or not self._unsent:
            return
        if self._send_at_once and self._send_at_once(self._unsent):
            self._unsent.clear()
        else:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        with suppress(OSError, RuntimeError):  # The client is gone; `receive` will say so.
            while self._unsent:
                await self.base_send({"type": "websocket.send", "text": self._unsent.popleft()})
            self._writer = None


def _read(text: str | None) -> dict[str, Any]:
    if text is not None and len(text.encode()) > problems.MAX_MESSAGE_BYTES:
        raise problems.too_large()
    try:
        message = orjson.loads(text or "")
    except orjson.JSONDecodeError:
        message = None
    if not isinstance(message, dict):
        raise problems.Invalid(_NOT_AN_OBJECT)
    return message
