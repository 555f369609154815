"""Refuses a large request before Django spools it to disk."""

from collections.abc import Awaitable, Callable
from typing import Any

from clubcore import problems
from clubcore.language import preferred_language

Application = Callable[[Any, Any, Any], Awaitable[None]]


def limit_bodies(inner: Application) -> Application:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        body = b""
        while (part := await receive())["type"] == "http.request":
            body += part.get("body", b"")
            if len(body) > problems.MAX_MESSAGE_BYTES:
                await _refuse(scope, send)
                return
            if not part.get("more_body"):
                await inner(_with_length(scope, body), _replaying(body, receive), send)
                return

    return application


def _with_length(scope: Any, body: bytes) -> Any:
    """The REST framework takes a chunked body, which has no length, for an empty one."""
    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    return scope | {"headers": [*headers, (b"content-length", b"%d" % len(body))]}


def _replaying(body: bytes, receive: Any) -> Callable[[], Awaitable[Any]]:
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Any:
        return unread.pop() if unread else await receive()

    return receive_again


async def _refuse(scope: Any, send: Any) -> None:
    asked = dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")
    await problems.too_large().send(send, preferred_language(asked))
