"""Blocking work that many want at once, done for all of them with the queries of one."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Executor
from itertools import islice
from typing import Generic, TypeVar

from django.db import close_old_connections

from clubcore.problems import DATABASE_AWAY

Item = TypeVar("Item", bound=Hashable)
R = TypeVar("R")

# A batch competes with the event loop for the interpreter, and on SQLite for the right to write.
MOST = 16
_PAUSE_SECONDS = 0.003  # After each, moves have both to themselves, and the next one fills.

logger = logging.getLogger(__name__)


class Batch(Generic[Item]):
    """The items that are worked on together. One that fails drops out, and the rest go on."""

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.failures: dict[Item, Exception] = {}

    def each(self, step: Callable[[Item], R]) -> dict[Item, R]:
        results = {}
        for item in self.items:
            try:
                results[item] = step(item)
            except DATABASE_AWAY:
                raise
            except Exception as error:
                self.failures[item] = error
        self.items = list(results)
        return results


class Batcher(Generic[Item, R]):
    """Lives on the event loop: while one batch is worked on in `thread`, the next gathers.

    `work` gives a result for each item that has not failed. If it raises, it is given each item
    again alone, so it must be safe to repeat.
    """

    def __init__(
        self, work: Callable[[Batch[Item]], Mapping[Item, R]], thread: Executor, most: int = MOST
    ) -> None:
        self._work, self._thread, self._most = work, thread, most
        self._waiting: dict[Item, list[asyncio.Future[R]]] = {}
        self._working: asyncio.Task[None] | None = None

    def do(self, item: Item) -> "asyncio.Future[R]":
        done: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(item, []).append(done)
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work_off())
        return done

    async def _work_off(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            taken = {item: self._waiting.pop(item) for item in [*islice(self._waiting, self._most)]}
            try:
                outcomes = await loop.run_in_executor(self._thread, self._outcomes, list(taken))
            except Exception as error:
                taken, self._waiting = self._with_waiting(taken), {}  # They would wait to fail.
                outcomes = dict.fromkeys(taken, error)
            for item, futures in taken.items():
                for done in futures:
                    _settle(done, outcomes[item])
            await asyncio.sleep(_PAUSE_SECONDS)

    def _with_waiting(
        self, taken: dict[Item, list["asyncio.Future[R]"]]
    ) -> dict[Item, list["asyncio.Future[R]"]]:
        for item, futures in self._waiting.items():
            taken.setdefault(item, []).extend(futures)
        return taken

    def _outcomes(self, items: list[Item]) -> dict[Item, R | Exception]:
        batch = Batch(items)
        try:
            return {**self._work(batch), **batch.failures}
        except DATABASE_AWAY:
            raise
        except Exception as error:
            if len(items) == 1:
                return {items[0]: error}
            logger.warning("a batch failed, so each of it is tried alone: %r", error)
            return {item: self._outcomes([item])[item] for item in items}
        finally:
            close_old_connections()


def _settle(done: "asyncio.Future[R]", outcome: R | Exception) -> None:
    if done.cancelled():
        return
    if isinstance(outcome, Exception):
        done.set_exception(outcome)
    else:
        done.set_result(outcome)
