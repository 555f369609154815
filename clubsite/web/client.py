"""The web client's own files. Their addresses name the release, so a browser fetches each once."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from django.conf import settings

_FOLDER = Path(__file__).parents[1] / "static/club"
_IMPORT = re.compile(rb'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)
_GAME = re.compile(r"games/(\w+)/play\.js")


@cache
def files() -> dict[str, bytes]:
    """Read once, so that they stay what `release` says they are."""
    paths = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def release() -> str:
    return hashlib.sha256(repr(files()).encode()).hexdigest()[:12]


def address(name: str) -> str:
    """The release is a folder, so that relative imports stay within it."""
    if name not in files():
        raise LookupError(f"the web client has no file {name}")
    return f"{settings.STATIC_URL}club-{release()}/{name}"


def served(name: str) -> bytes:
    """A file's content. A style sheet has its imports in place, which saves their requests."""

    def imported(found: re.Match[bytes]) -> bytes:
        return served(_beside(name, found[1]))

    return _STYLE_IMPORT.sub(imported, files()[name]) if name.endswith(".css") else files()[name]


@cache
def imported_by(module: str) -> list[str]:
    """Directly or not. A browser would learn of them one level, and one round trip, at a time."""
    found = [module]
    for name in found:
        for relative in _IMPORT.findall(files()[name]):
            imported = _beside(name, relative)
            if imported not in found:
                found.append(imported)
    return found[1:]


def games() -> list[str]:
    """The kinds that have a folder in the client."""
    return [found[1] for name in files() if (found := _GAME.fullmatch(name))]


def board_modules(kind: str) -> list[str]:
    """What a game's page imports once it knows the game's kind."""
    entry = f"games/{kind}/play.js"
    return [entry, *imported_by(entry)]


def _beside(name: str, relative: bytes) -> str:
    return posixpath.normpath(f"{name}/../{relative.decode()}")
