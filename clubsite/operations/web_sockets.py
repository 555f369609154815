"""Uvicorn's WebSocket protocol, with fewer tasks and calls to the system for each message."""

import struct
from collections.abc import Iterable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from clubcore.sockets import SEND_AT_ONCE

_WHOLE_TEXT = 0x81  # RFC 6455, section 5.2: the final fragment of a text message.


class QuickWebSocket(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][SEND_AT_ONCE] = {"send": self._send_at_once}

    def connection_lost(self, exc: Exception | None) -> None:
        """Breaks two cycles, or a crowd that has gone would be freed in one long collection."""
        super().connection_lost(exc)
        self.conn.parser.close()
        if hasattr(self, "scope"):
            self.scope["extensions"].pop(SEND_AT_ONCE, None)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at every message. Here it stops once one is waiting already."""
        is_keeping_up = self.queue.empty() and not self.read_paused
        self.read_paused |= is_keeping_up
        super().send_receive_event_to_app()
        if is_keeping_up:
            self.read_paused = False

    def _send_at_once(self, texts: Iterable[str]) -> bool:
        """Writes the messages together. False, with nothing sent, if the client is behind."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if is_sent := is_open and self.writable.is_set():
            self.transport.write(b"".join([framed(text.encode()) for text in texts]))
        return is_sent


def framed(text: bytes) -> bytes:
    """A server's frames have no mask, and the club's no compression: only a length goes first."""
    if (length := len(text)) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length) + text
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length) + text
