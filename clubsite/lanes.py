"""Where a request waits for a thread. A route declares nothing: its lane follows from its cost."""

import asyncio
import statistics
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from cachetools import LRUCache

from clubcore import costs
from clubcore.fair_queue import FairQueue

T = TypeVar("T")

LONG_SECONDS = 0.05  # What costs more is kept from holding up the lobby.
_LONGEST_WAIT_SECONDS = 0.25  # Up to here, a wait may be for the interpreter, and so others' cost.
_UNKNOWN_SECONDS = 0.005
_SAMPLES = 5


class Costs:
    """What a route has cost of late. A caller's own calls count first: games differ in length."""

    def __init__(self) -> None:
        self._recent: LRUCache[tuple[str, str | None], deque[float]] = LRUCache(10_000)

    def expected(self, route: str, caller: str) -> float:
        own = self._recent.get((route, caller), ())
        recent = own if len(own) > 1 else self._recent.get((route, None))  # One may be a fluke.
        return statistics.median_low(recent) if recent else _UNKNOWN_SECONDS

    def note(self, route: str, caller: str | None, seconds: float) -> None:
        for key in {(route, caller), (route, None)}:
            self._recent.setdefault(key, deque(maxlen=_SAMPLES)).append(seconds)


class Lane(FairQueue):
    """A job that outlasts `stay` seconds gives up its slot and goes on, while `spare` are left."""

    def __init__(
        self, name: str, slots: int, room: float, patience: float, stay: float = 1, spare: int = 0
    ) -> None:
        super().__init__(name, slots, room, patience)
        self.stay, self.spare = stay, spare


class Lanes:
    """Few threads, because each that runs takes the interpreter from the event loop in turn."""

    def __init__(self, threads: Executor) -> None:
        self.moves = Lane("moves", slots=4, room=10, patience=15)
        self.probes = Lane("probes", slots=4, room=10, patience=15)
        self.short = Lane("short", slots=2, room=10, patience=15, stay=0.2, spare=4)
        self.long = Lane("long", slots=1, room=15, patience=30, stay=1, spare=1)
        self.costs = Costs()
        self._threads = threads
        self._running = 0

    async def run(
        self, route: str, caller: str, work: Callable[[], T | None], lane: Lane | None = None
    ) -> T | None:
        """Runs `work` on a thread when its turn comes, or raises the queue's refusal.

        Work that finds nothing left to do returns None, and its cost is not noted.
        """
        lane = await self._enter(route, caller, lane)
        loop, has_overstayed = asyncio.get_running_loop(), False

        def overstay() -> None:
            nonlocal has_overstayed
            if has_overstayed := lane.spare > 0:
                # At once, or a crowd on a route that is not yet measured would follow it in.
                self.costs.note(route, None, lane.stay)
                lane.spare -= 1
                lane.leave()

        timer = loop.call_later(lane.stay, overstay)
        self._running += 1
        try:
            done, seconds = await loop.run_in_executor(self._threads, self._timed, work)
        finally:
            timer.cancel()
            self._running -= 1
            if has_overstayed:
                lane.spare += 1
            else:
                lane.leave()
        if done is not None:
            self.costs.note(route, caller, seconds)
        return done

    async def _enter(self, route: str, caller: str, lane: Lane | None) -> Lane:
        seconds = self.costs.expected(route, caller)
        if lane is None and seconds < LONG_SECONDS:
            await self.short.enter(caller, seconds, route)
            # A crowd may have come before anybody knew what its route costs.
            if (seconds := self.costs.expected(route, caller)) < LONG_SECONDS:
                return self.short
            self.short.leave()
        lane = lane or self.long
        await lane.enter(caller, seconds, route)
        return lane

    def _timed(self, work: Callable[[], T]) -> tuple[T, float]:
        """A slow query works outside the thread, so its share of a long time counts."""
        began, spent, company = time.monotonic(), costs.spent(), self._running
        done = work()
        share = (time.monotonic() - began) / (max(company, self._running) + 1)
        return done, max(share if share > _LONGEST_WAIT_SECONDS else 0, costs.spent() - spent)
