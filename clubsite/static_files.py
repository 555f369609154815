"""Static files straight from the installed apps, so that there is nothing to collect or build.

They are answered ahead of Django, since a page is a hundred small modules.
"""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from collections.abc import Awaitable, Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.staticfiles import finders

from clubsite.web import client

mimetypes.add_type("text/javascript", ".js")  # Some systems say otherwise, and modules then fail.

Application = Callable[[Any, Any, Any], Awaitable[None]]

_KEEP = b"max-age=31536000, immutable"
_ASK_AGAIN = b"no-cache"


class _File(NamedTuple):
    media_type: bytes
    etag: bytes
    plain: bytes
    packed: bytes


def with_static_files(inner: Application) -> Application:
    of_the_client = re.compile(rf"{settings.STATIC_URL}club-(\w+)/(.+)")
    paths = {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    }

    async def find(address: str) -> tuple[_File, bytes] | None:
        """The file, and how long it may be kept."""
        if (match := of_the_client.fullmatch(address)) and match[2] in client.files():
            # During an upgrade, a page of one release may ask a process of the other.
            return _of_the_client(match[2]), _KEEP if match[1] == client.release() else _ASK_AGAIN
        if path := paths.get(address):
            return await asyncio.to_thread(lambda: _read(path, path.stat().st_mtime_ns)), _ASK_AGAIN
        return None

    async def application(scope: Any, receive: Any, send: Any) -> None:
        if scope["method"] in ("GET", "HEAD") and (found := await find(scope["path"])):
            await _answer(*found, dict(scope["headers"]), send)
        else:
            await inner(scope, receive, send)

    return application


async def _answer(file: _File, caching: bytes, asked: dict[bytes, bytes], send: Any) -> None:
    headers = {
        b"content-type": file.media_type,
        b"etag": file.etag,
        b"cache-control": caching,
        b"vary": b"Accept-Encoding",
        b"x-content-type-options": b"nosniff",
    }
    status, body = 200, file.plain
    if file.etag in asked.get(b"if-none-match", b""):
        status, body = 304, b""
    elif b"gzip" in asked.get(b"accept-encoding", b""):
        headers[b"content-encoding"], body = b"gzip", file.packed
    if status == 200:
        headers[b"content-length"] = b"%d" % len(body)
    await send({"type": "http.response.start", "status": status, "headers": list(headers.items())})
    await send({"type": "http.response.body", "body": body})


@cache
def _of_the_client(name: str) -> _File:
    return _prepared(name, client.served(name))


@lru_cache(maxsize=512)
def _read(path: Path, modified: int) -> _File:
    return _prepared(path.name, path.read_bytes())


def _prepared(name: str, content: bytes) -> _File:
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return _File(media_type.encode(), etag.encode(), content, gzip.compress(content, mtime=0))
