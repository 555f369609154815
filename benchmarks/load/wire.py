"""Sockets light enough that the generator leaves the machine to the server."""

from collections.abc import Callable

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect


class Wire(WSListener):
    def __init__(self, hear: Callable[["Wire", bytes], None]) -> None:
        self.hear = hear
        self.is_open = False

    @classmethod
    async def open(
        cls, url: str, hear: Callable[["Wire", bytes], None], token: str | None = None
    ) -> "Wire":
        wire = cls(hear)
        headers = {"Authorization": f"Bearer {token}"} if token else None
        await ws_connect(lambda: wire, url, extra_headers=headers, websocket_handshake_timeout=60)
        return wire

    def say(self, message: bytes) -> None:
        self.transport.send(WSMsgType.TEXT, message)

    def close(self) -> None:
        self.transport.disconnect()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport, self.is_open = transport, True

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.is_open = False

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.hear(self, frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            self.close()
