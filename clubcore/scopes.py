"""What a named token may do. A route or a socket is closed to it unless it says otherwise."""

from collections.abc import Collection, Mapping
from typing import Literal

from clubcore.phrases import Phrase
from clubcore.problems import Forbidden

Scope = Literal["read", "play"]

# For a view's `token_scopes`: the scope that each method needs.
READING: Mapping[str, Scope] = {"GET": "read"}
PLAYING: Mapping[str, Scope] = {"GET": "read", "POST": "play", "DELETE": "play"}

_CLOSED = Phrase(
    "a named token cannot do this; sign in with the password",
    "с именным токеном этого сделать нельзя; войдите с паролем",
)
_NEEDED = Phrase("this needs a token with the scope {scope}", "нужен токен с правом {scope}")


def scope_needed(view: type, method: str) -> Scope | None:
    """None if no scope is enough."""
    declared: Mapping[str, Scope] = getattr(view, "token_scopes", {})
    return declared.get("GET" if method == "HEAD" else method)


def allows(held: Collection[str] | None, needed: Scope | None) -> bool:
    """`held` is None for a token with every right. Nobody can play without reading."""
    return held is None or needed in held or (needed == "read" and "play" in held)


def ensure(held: Collection[str] | None, needed: Scope | None) -> None:
    if not allows(held, needed):
        raise Forbidden(_NEEDED.fill(scope=needed) if needed else _CLOSED, rule="scope_needed")
