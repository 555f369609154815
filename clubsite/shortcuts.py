"""Lets a view answer a program's POST on the event loop, past the middleware and the threads.

A view offers `async shortcut(secret, body, **route)`, which gives the answer or else None.
"""

import logging
from collections.abc import Hashable
from http import HTTPStatus
from typing import Any, NamedTuple

import orjson
from cachetools import TTLCache
from django.http.response import HttpResponseBase
from django.urls import ResolverMatch

from clubcore import problems
from clubcore.phrases import Language

_OF_THE_BODY = ("content-encoding", "content-length", "content-type")
_KEPT_SECONDS = 10  # The club's own language may change.

logger = logging.getLogger(__name__)


class _Envelope(NamedTuple):
    headers: list[tuple[bytes, bytes]]
    language: Language


class Shortcuts:
    """The middleware still has its say: a request takes the shortcut only after one with a like
    head has gone the long way with success, and it gets the headers that that one got."""

    def __init__(self) -> None:
        self._envelopes: TTLCache[Hashable, _Envelope] = TTLCache(1_000, _KEPT_SECONDS)

    def learn(self, scope: Any, match: ResolverMatch, response: HttpResponseBase) -> None:
        if response.status_code == HTTPStatus.OK and (head := _head(scope, match)):
            headers = [
                (name.encode(), value.encode("latin-1"))
                for name, value in response.items()
                if name.lower() not in _OF_THE_BODY
            ]
            language: Language = "ru" if response.get("Content-Language") == "ru" else "en"
            self._envelopes[head[0]] = _Envelope(headers, language)

    async def answer(self, scope: Any, match: ResolverMatch, body: bytes, send: Any) -> bool:
        """False if the request must go the long way."""
        if not (head := _head(scope, match)) or not (envelope := self._envelopes.get(head[0])):
            return False
        status, own_headers = int(HTTPStatus.OK), {"Content-Type": "application/json"}
        try:
            if (answer := await _shortcut(match)(head[1], body, **match.kwargs)) is None:
                return False
        except Exception as error:
            problem = _as_problem(error)
            status, own_headers = problem.status, problem.headers()
            answer = problem.body(envelope.language)
        content = orjson.dumps(answer)
        own_headers["Content-Length"] = str(len(content))
        headers = [(name.encode(), value.encode()) for name, value in own_headers.items()]
        headers += envelope.headers
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})
        return True


def _shortcut(match: ResolverMatch) -> Any:
    return getattr(getattr(match.func, "cls", None), "shortcut", None)


def _head(scope: Any, match: ResolverMatch) -> tuple[Hashable, str] | None:
    """All that the middleware heeds in a request with a bearer token, and that token."""
    if scope["method"] != "POST" or scope["query_string"] or not _shortcut(match):
        return None
    headers = dict(scope["headers"])
    scheme, _, secret = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    if scheme != "Bearer" or b"cookie" in headers or len(headers) < len(scope["headers"]):
        return None
    heeded = (headers.get(name) for name in (b"host", b"origin", b"accept-language"))
    return (match.route, scope["scheme"], *heeded), secret


def _as_problem(error: Exception) -> problems.Problem:
    if isinstance(error, problems.Problem):
        return error
    if isinstance(error, problems.DATABASE_AWAY):
        return problems.database_away()
    logger.error("a shortcut failed", exc_info=error)
    return problems.of_status(HTTPStatus.INTERNAL_SERVER_ERROR)
