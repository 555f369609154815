"""A short queue for work that would slow the moves, in which no caller holds more than a share."""

import asyncio
import heapq
import math
import time
from collections import Counter
from itertools import count
from typing import NamedTuple
from weakref import WeakSet

from cachetools import LRUCache

from clubcore import metrics, problems
from clubcore.phrases import Phrase

# A caller who keeps to a hundredth of a thread's time is served before all who take more.
_MODEST_SHARE = 0.01
_LONGEST_DEBT_SECONDS = 10  # How far back a caller can be put for work that has been done.
_SPACING_SECONDS = 0.5
_CALLERS_REMEMBERED = 10_000

_OVER_SHARE = Phrase(
    "too many of your requests are waiting; try again in {seconds} s",
    "слишком много ваших запросов ждут очереди; повторите через {seconds} с",
)


_all: WeakSet["FairQueue"] = WeakSet()


def turn_all_away() -> None:
    """For a process that is stopping, and could not work off its queues in time."""
    for queue in _all:
        queue.turn_away()


class _Waiter(NamedTuple):
    due: float
    number: int
    turn: asyncio.Future[None]


class FairQueue:
    """Lets `slots` jobs run at once, and keeps `room` seconds of work waiting. On the event loop.

    A caller may have as much waiting as there is room left. So one holds half the queue at most,
    two hold two thirds, and there is always a place for somebody new.
    """

    def __init__(self, name: str, slots: int, room: float, patience: float) -> None:
        self.name, self.slots = name, slots
        self._room, self._patience = room, patience
        _all.add(self)
        self._running = 0
        self._waiting: list[_Waiter] = []
        self._numbers = count()
        self._held: dict[str, int] = {}  # Microseconds of work that wait, by caller.
        self._all_held = 0
        self._crowds: Counter[str] = Counter()  # Callers who wait, by the kind of their job.
        self._paid_until: LRUCache[str, float] = LRUCache(_CALLERS_REMEMBERED)
        self._refusals = metrics.BUSY_REFUSALS.labels(name)
        self._depth = metrics.REQUESTS_WAITING.labels(name)

    async def enter(self, caller: str, seconds: float, kind: str = "") -> None:
        """Waits for a slot, for a job that should take `seconds`. Call `leave` when it is done.

        A crowd that wants one `kind` of thing is spread out, so that other kinds pass it.
        """
        if self._running < self.slots:
            self._running += 1
            self._charge(caller, seconds)
            return
        work = max(1, math.ceil(seconds * 1e6))
        self._ensure_room(caller, work)
        turn = asyncio.get_running_loop().create_future()
        due = self._charge(caller, seconds) + self._crowds[kind] * _SPACING_SECONDS
        heapq.heappush(self._waiting, _Waiter(due, next(self._numbers), turn))
        heads = int(caller not in self._held)
        self._crowds[kind] += heads
        self._hold(caller, work)
        self._depth.inc()
        try:
            async with asyncio.timeout(self._patience):
                await turn
        except BaseException as error:
            if not (turn.cancelled() or turn.exception()):  # The slot came at the same moment.
                self.leave()
            if not isinstance(error, TimeoutError):
                raise
            self._refusals.inc()
            raise problems.busy(self._seconds_to_work_off(self._all_held)) from None
        finally:
            self._crowds[kind] -= heads
            self._hold(caller, -work)
            self._depth.dec()

    def leave(self) -> None:
        """Hands the slot to the caller who has asked for least."""
        while self._waiting:
            if not (turn := heapq.heappop(self._waiting).turn).cancelled():
                turn.set_result(None)
                return
        self._running -= 1

    def turn_away(self) -> None:
        """Tells all who wait that the club is busy."""
        while self._waiting:
            if not (turn := self._waiting.pop().turn).cancelled():
                turn.set_exception(problems.busy())

    def _ensure_room(self, caller: str, work: int) -> None:
        left, held = self._room * 1e6 - self._all_held, self._held.get(caller, 0)
        if left <= 0:
            self._refusals.inc()
            raise problems.busy(self._seconds_to_work_off(self._all_held // 2))
        if held and held + work > left - work:
            self._refusals.inc()
            seconds = self._seconds_to_work_off(held)
            raise problems.RateLimited(_OVER_SHARE.fill(seconds=seconds), retry_after=seconds)

    def _charge(self, caller: str, seconds: float) -> float:
        """Returns the job's place: when the caller would have paid for it, at a modest share."""
        now = time.monotonic()
        start = max(now, self._paid_until.get(caller, now))
        if caller not in self._held:
            start = min(start, now + _LONGEST_DEBT_SECONDS)
        self._paid_until[caller] = start + seconds / _MODEST_SHARE
        return start

    def _hold(self, caller: str, work: int) -> None:
        self._all_held += work
        if held := self._held.pop(caller, 0) + work:
            self._held[caller] = held

    def _seconds_to_work_off(self, work: int) -> int:
        return max(1, math.ceil(work / 1e6 / self.slots))
