"""Answers of any size, written piece by piece, so that memory stays flat and no one call holds
the interpreter's lock for long."""

from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

import orjson
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase

IN_MEMORY_BYTES = 1024 * 1024
_BLOCK_BYTES = 64 * 1024


def attachment(name: str, content_type: str, pieces: Iterable[bytes]) -> HttpResponseBase:
    """Takes all the pieces now, while the request still has its database."""
    spool = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115 (the response closes it)
    for piece in pieces:  # `writelines` would roll over to the disk only at the end.
        spool.write(piece)
    size = spool.tell()
    spool.seek(0)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    if size <= IN_MEMORY_BYTES:
        with spool:
            return HttpResponse(spool.read(), content_type=content_type, headers=headers)
    response = FileResponse(spool, content_type=content_type, as_attachment=True, filename=name)
    response.block_size = _BLOCK_BYTES
    return response


def json_pieces(value: Any) -> Iterator[bytes]:
    """Writes JSON in which an iterator, alone or within objects, is an array."""
    if isinstance(value, dict):
        yield b"{"
        for number, (key, member) in enumerate(value.items()):
            yield (b"," if number else b"") + orjson.dumps(key) + b":"
            yield from json_pieces(member)
        yield b"}"
    elif isinstance(value, Iterator):
        yield b"["
        for number, item in enumerate(value):
            yield (b"," if number else b"") + orjson.dumps(item, option=orjson.OPT_UTC_Z)
        yield b"]"
    else:
        yield orjson.dumps(value, option=orjson.OPT_UTC_Z)
