"""Django over ASGI, with each request served whole on one thread, when its turn comes.

Django's own handler starts a thread for each request, and hops to it and back for each middleware.
That costs more than most of the club's views do, and no connection outlives a request.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.urls import Resolver404, ResolverMatch, resolve

from accounts.callers import KnownCallers
from clubcore import problems
from clubcore.language import preferred_language
from clubcore.phrases import Language
from clubsite.lanes import Lane, Lanes
from clubsite.shortcuts import Shortcuts

THREADS = 32  # At most. The lanes decide how many of them work at once.


class DjangoPool(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.lanes = Lanes(ThreadPoolExecutor(THREADS, "request"))
        self._shortcuts = Shortcuts()
        self._callers = KnownCallers()
        self._streaming = ThreadPoolExecutor(1, "streaming")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            if (body := await _body(receive)) is None:
                return
            match = _match(scope["path"])
            if match and await self._shortcuts.answer(scope, match, body, send):
                return
            response = await self._in_turn(scope, match, body, receive)
        except problems.Problem as problem:
            await problem.send(send, _language(scope))
            return
        if match and response:
            self._shortcuts.learn(scope, match, response)
        if isinstance(response, StreamingHttpResponse):
            await self._stream(response, send)
        elif response is not None:
            await self.send_response(response, send)

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        return request.resolver_match or super().resolve_request(request)

    async def _in_turn(
        self, scope: Any, match: ResolverMatch | None, body: bytes, receive: Any
    ) -> HttpResponseBase | None:
        """None if the caller of a read has gone by the time that its turn comes."""
        route = f"{scope['method']} {match and match.route}"
        respond = partial(self._respond, scope, body, match)
        run = partial(self.lanes.run, route, self._callers.name(scope), lane=self._lane(match))
        if scope["method"] != "GET":
            return await run(respond)
        leaving = asyncio.ensure_future(receive())
        try:
            return await run(lambda: None if leaving.done() else respond())
        finally:
            leaving.cancel()

    def _lane(self, match: ResolverMatch | None) -> Lane | None:
        if match and f"/{match.route}" in settings.CLUB_PROBE_PATHS:
            return self.lanes.probes
        view = getattr(match and match.func, "cls", None)
        return self.lanes.moves if getattr(view, "comes_first", False) else None

    def _respond(self, scope: Any, body: bytes, match: ResolverMatch | None) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, _ = self.create_request(scope, BytesIO(body))
        response: HttpResponseBase
        if request is None:
            response = problems.of_status(400).response(_language(scope))
        else:
            # The REST framework takes a chunked body, which has no length, for an empty one.
            request.META["CONTENT_LENGTH"] = str(len(body))
            request.resolver_match = match
            response = self.get_response(request)
            self._callers.learn(scope, request)
        if response.streaming:
            close_old_connections()
        else:
            response.close()  # Gives the database's connection back.
        return response

    async def _stream(self, response: StreamingHttpResponse, send: Any) -> None:
        """Sends a file as fast as the caller reads it, with no thread held in between."""
        loop, parts = asyncio.get_running_loop(), iter(response)

        async def read() -> Any:
            while (
                part := await loop.run_in_executor(self._streaming, next, parts, None)
            ) is not None:
                yield part

        response.streaming_content = read()
        try:
            await self.send_response(response, send)
        finally:
            await loop.run_in_executor(self._streaming, response.close)


async def _body(receive: Any) -> bytes | None:
    """None if the caller has gone."""
    body = bytearray()
    while (part := await receive())["type"] == "http.request":
        body += part.get("body", b"")
        if len(body) > problems.MAX_MESSAGE_BYTES:
            raise problems.too_large()
        if not part.get("more_body"):
            return bytes(body)
    return None


def _match(path: str) -> ResolverMatch | None:
    try:
        return resolve(path)
    except Resolver404:
        return None


def _language(scope: Any) -> Language:
    return preferred_language(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))
