"""Static files straight from the installed apps, so that there is nothing to collect or build.

They are answered ahead of Django, since a page is a hundred small modules.
"""

import asyncio
import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.staticfiles import finders

from clubsite.django_pool import Application

mimetypes.add_type("text/javascript", ".js")  # Some systems say otherwise, and modules then fail.


class _File(NamedTuple):
    etag: bytes
    plain: bytes
    packed: bytes


def with_static_files(inner: Application) -> Application:
    paths = {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    }

    async def application(scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] in paths and scope["method"] in ("GET", "HEAD"):
            await _answer(paths[scope["path"]], dict(scope["headers"]), send)
        else:
            await inner(scope, receive, send)

    return application


async def _answer(path: Path, asked: dict[bytes, bytes], send: Any) -> None:
    file = await asyncio.to_thread(lambda: _read(path, path.stat().st_mtime_ns))
    headers = {
        b"content-type": (mimetypes.guess_type(path)[0] or "application/octet-stream").encode(),
        b"etag": file.etag,
        # Names carry no version, so a browser must ask, or it would mix two releases' modules.
        b"cache-control": b"no-cache",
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


@lru_cache(maxsize=512)
def _read(path: Path, modified: int) -> _File:
    content = path.read_bytes()
    etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'.encode()
    return _File(etag, content, gzip.compress(content, mtime=0))
