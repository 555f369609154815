"""Finds the open sockets whose grounds have gone, even if every announcement of that was lost."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable

from clubcore.threads import in_thread

CHECK_SECONDS = 2
_KEYS_A_QUERY = 900

logger = logging.getLogger(__name__)
_all: list["Grounds"] = []


class Grounds:
    """One kind of thing that sockets depend on, such as tokens, each known by a key.

    `find_revoked` gets keys in a thread, and returns those that hold no longer.
    """

    def __init__(self, find_revoked: Callable[[Collection[str]], Iterable[str]]) -> None:
        self._find_revoked = find_revoked
        self._dependents: dict[str, set[Callable[[], None]]] = {}
        _all.append(self)

    def watch(self, key: str, on_revoked: Callable[[], None]) -> None:
        self._dependents.setdefault(key, set()).add(on_revoked)

    def unwatch(self, key: str, on_revoked: Callable[[], None]) -> None:
        self._dependents[key].discard(on_revoked)
        if not self._dependents[key]:
            del self._dependents[key]

    async def check(self) -> None:
        keys = list(self._dependents)
        for start in range(0, len(keys), _KEYS_A_QUERY):
            for key in await in_thread(self._revoked, keys[start : start + _KEYS_A_QUERY]):
                for on_revoked in tuple(self._dependents.get(key, ())):
                    on_revoked()

    def _revoked(self, keys: list[str]) -> list[str]:
        return list(self._find_revoked(keys))


async def keep_checking() -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        for grounds in _all:
            try:
                await grounds.check()
            except Exception as error:
                logger.warning("the sockets' callers could not be checked: %r", error)
