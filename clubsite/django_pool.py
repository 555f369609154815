"""Django over ASGI, with each request served whole on one thread of a pool.

Django's own handler starts a thread for each request, and hops to it and back for each middleware.
That costs more than most of the club's views do, and no connection outlives a request.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from django.core import signals
from django.core.handlers.asgi import ASGIHandler
from django.http.response import HttpResponseBase

from clubcore import problems
from clubcore.language import preferred_language
from clubcore.phrases import Language

THREADS = 32  # Far more than can work at once, so that some may wait for a search or a lock.


class DjangoPool(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        body = b""
        while (part := await receive())["type"] == "http.request":
            body += part.get("body", b"")
            if len(body) > problems.MAX_MESSAGE_BYTES:
                await problems.too_large().send(send, _language(scope))
                return
            if not part.get("more_body"):
                loop = asyncio.get_running_loop()
                response = await loop.run_in_executor(self._threads, self._respond, scope, body)
                await self.send_response(response, send)
                return

    def _respond(self, scope: Any, body: bytes) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, _ = self.create_request(scope, BytesIO(body))
        response: HttpResponseBase
        if request is None:
            response = problems.of_status(400).response(_language(scope))
        else:
            # The REST framework takes a chunked body, which has no length, for an empty one.
            request.META["CONTENT_LENGTH"] = str(len(body))
            response = self.get_response(request)
        response.close()  # Gives the database's connection back; no view streams.
        return response


def _language(scope: Any) -> Language:
    return preferred_language(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))
