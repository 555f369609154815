"""Static files straight from the installed apps, so that there is nothing to collect or build."""

import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

mimetypes.add_type("text/javascript", ".js")  # Some systems say otherwise, and modules then fail.


@require_safe
def static_file(request: HttpRequest, name: str) -> HttpResponse:
    path = _find(name)
    etag, packed = _packed(path, path.stat().st_mtime_ns)
    headers = {
        "Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream",
        "ETag": etag,
        # Names carry no version, so a browser must ask, or it would mix two releases' modules.
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response = HttpResponse(packed, headers=headers | {"Content-Encoding": "gzip"})
    else:
        response = HttpResponse(path.read_bytes(), headers=headers)
    return get_conditional_response(request, etag, response=response) or response


def _find(name: str) -> Path:
    try:
        found = finders.find(name)
    except (SuspiciousFileOperation, ValueError):
        found = None
    if not found or not Path(found).is_file():
        raise Http404
    return Path(found)


@lru_cache(maxsize=512)
def _packed(path: Path, modified: int) -> tuple[str, bytes]:
    content = path.read_bytes()
    return f'W/"{hashlib.sha256(content).hexdigest()[:20]}"', gzip.compress(content, mtime=0)
