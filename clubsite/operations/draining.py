"""Stopping a web process so that no move which it has begun goes unanswered."""

import asyncio
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn

from clubcore import fair_queue
from clubsite.operations import open_files, slow_callers

PATIENCE_SECONDS = 10


class Drain:
    """Around the application. Uvicorn waits for requests, but closes a socket at once."""

    def __init__(self, inner: Callable[[Any, Any, Any], Awaitable[None]]) -> None:
        self._inner = inner
        self._busy: set[object] = set()  # Sockets that took a message, and have not asked again.
        self._is_draining = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "websocket":
            await self._inner(scope, receive, send)
            return

        async def receive_unless_draining() -> Any:
            self._busy.discard(receive)
            message = await receive()
            while self._is_draining and message["type"] == "websocket.receive":
                message = await receive()  # Not begun: the client sends it again elsewhere.
            if message["type"] != "websocket.disconnect":
                self._busy.add(receive)
            return message

        try:
            await self._inner(scope, receive_unless_draining, send)
        finally:
            self._busy.discard(receive)

    async def finish(self) -> None:
        self._is_draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while self._busy:
                    await asyncio.sleep(0.02)
        await asyncio.sleep(0.05)  # The last answers leave their outboxes.


class DrainingServer(uvicorn.Server):
    """Its application is a `Drain`."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._patrol = slow_callers.Patrol()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:  # Once a second.
            open_files.log_if_exhausted()
            self._patrol.check(self.server_state.connections)
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Uvicorn's own would raise the signal again at the end, and the exit would not be 0.
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        assert isinstance(self.config.app, Drain)
        await self.config.app.finish()
        fair_queue.turn_all_away()
        asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._cut_off)
        await super().shutdown(sockets)  # Closes each socket with 1012, "service restart".

    def _cut_off(self) -> None:
        """Ends the answers that nobody reads, before uvicorn cancels each with a traceback."""
        for connection in tuple(self.server_state.connections):
            connection.transport.abort()
