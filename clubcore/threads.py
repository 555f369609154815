"""Blocking work, kept off the event loop and off the caller's path."""

import logging
import os
import queue
import threading
import time
from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from channels.db import database_sync_to_async

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs blocking code on the loop's pool. By default Channels would use a single thread."""
    return await database_sync_to_async(function, thread_sensitive=False)(*args, **kwargs)


class BatchSender(Generic[T]):
    """Delivers in batches from a thread of its own, so that a broker that is away stalls nobody.

    What cannot be delivered is dropped. Use it only for what the database can tell again.
    """

    def __init__(self, name: str, deliver: Callable[[list[T]], None], pause: float = 0) -> None:
        self._pause = pause
        self._name = name
        self._deliver = deliver
        self._waiting: queue.SimpleQueue[T] = queue.SimpleQueue()
        self._starting = threading.Lock()
        self._pid: int | None = None

    def send(self, item: T) -> None:
        if self._pid != os.getpid():  # A thread does not survive a fork.
            self._start()
        self._waiting.put(item)

    def _start(self) -> None:
        with self._starting:
            if self._pid != os.getpid():
                self._pid = os.getpid()
                threading.Thread(target=self._run, name=self._name, daemon=True).start()

    def _run(self) -> None:
        is_failing = False
        while True:
            batch = [self._waiting.get()]
            batch += [self._waiting.get() for _ in range(self._waiting.qsize())]
            try:
                self._deliver(batch)
                is_failing = False
            except Exception as error:
                if not is_failing:
                    logger.warning("%s cannot deliver: %s", self._name, error)
                is_failing = True
            time.sleep(self._pause)
