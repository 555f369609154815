"""Where a request waits for a thread. A route declares nothing: its lane follows from its cost."""

import asyncio
import statistics
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from cachetools import LRUCache

from clubcore.fair_queue import FairQueue

T = TypeVar("T")

LONG_SECONDS = 0.03  # What costs more is kept from holding up the lobby.
_UNKNOWN_SECONDS = 0.005
_SAMPLES = 5


class Costs:
    """What a route has cost of late. A caller's own calls count first: games differ in length."""

    def __init__(self) -> None:
        self._recent: LRUCache[tuple[str, str | None], deque[float]] = LRUCache(10_000)

    def expected(self, route: str, caller: str) -> float:
        recent = self._recent.get((route, caller)) or self._recent.get((route, None))
        return statistics.median_low(recent) if recent else _UNKNOWN_SECONDS

    def note(self, route: str, caller: str, seconds: float) -> None:
        for key in ((route, caller), (route, None)):
            self._recent.setdefault(key, deque(maxlen=_SAMPLES)).append(seconds)


class Lanes:
    """Few threads, because each that runs takes the interpreter from the event loop in turn."""

    def __init__(self, threads: Executor) -> None:
        self.moves = FairQueue("moves", slots=4, room=10, patience=15)
        self.probes = FairQueue("probes", slots=4, room=10, patience=15)
        self.short = FairQueue("short", slots=3, room=10, patience=15)
        self.long = FairQueue("long", slots=2, room=10, patience=30)
        self.costs = Costs()
        self._threads = threads
        self._running = 0

    async def run(
        self, route: str, caller: str, work: Callable[[], T | None], lane: FairQueue | None = None
    ) -> T | None:
        """Runs `work` on a thread when its turn comes, or raises the queue's refusal.

        Work that finds nothing left to do returns None, and its cost is not noted.
        """
        lane = await self._enter(route, caller, lane)
        self._running += 1
        try:
            loop = asyncio.get_running_loop()
            done, seconds = await loop.run_in_executor(self._threads, self._timed, work)
        finally:
            self._running -= 1
            lane.leave()
        if done is not None:
            self.costs.note(route, caller, seconds)
        return done

    async def _enter(self, route: str, caller: str, lane: FairQueue | None) -> FairQueue:
        seconds = self.costs.expected(route, caller)
        if lane is None and seconds < LONG_SECONDS:
            await self.short.enter(caller, seconds)
            # A crowd may have come before anybody knew what its route costs.
            if (seconds := self.costs.expected(route, caller)) < LONG_SECONDS:
                return self.short
            self.short.leave()
        lane = lane or self.long
        await lane.enter(caller, seconds)
        return lane

    def _timed(self, work: Callable[[], T]) -> tuple[T, float]:
        """A query or a hash works outside the thread, so its share of the time passed counts."""
        began, cpu, company = time.monotonic(), time.thread_time(), self._running
        done = work()
        share = (time.monotonic() - began) / (max(company, self._running) + 1)
        return done, max(share, time.thread_time() - cpu)
