"""Rate limits, counted in Redis where there is one, so that all processes share them."""

import math
import threading
import time
from functools import cache

from cachetools import TLRUCache
from django.conf import settings
from limits import RateLimitItem, parse_many
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from clubcore import broker
from clubcore.phrases import Phrase
from clubcore.problems import RateLimited
from clubcore.threads import in_thread

_TOO_OFTEN = Phrase(
    "too many {what}; try again in {seconds} s", "слишком много {what}; повторите через {seconds} с"
)
_TOO_OFTEN_FOR_LONG = Phrase(
    "too many {what}; try again in {minutes} min",
    "слишком много {what}; повторите через {minutes} мин",
)
_MOST_SECONDS_SAID = 120
_REDIS_REST_SECONDS = 5
_MOST_WINDOWS = 500_000


class _OwnWindows:
    """Counts in this process. The library's store starts a thread to walk every key, each 10 ms."""

    def __init__(self) -> None:
        # By limit and key: when the window ends, and how much of it is spent.
        self._windows: TLRUCache[str, list[float]] = TLRUCache(
            _MOST_WINDOWS, lambda _, window, now: window[0], lambda: time.time()
        )
        self._lock = threading.Lock()

    def wait_after(self, rate: RateLimitItem, keys: tuple[str, str], cost: int) -> float | None:
        with self._lock:
            window = self._windows.setdefault(
                rate.key_for(*keys), [time.time() + rate.get_expiry(), 0]
            )
            window[1] += cost
            return None if window[1] <= rate.amount else window[0] - time.time()


class _Counters:
    """While Redis is away each process counts for itself, and does not wait for it."""

    def __init__(self) -> None:
        self._own = _OwnWindows()
        self._shared: FixedWindowRateLimiter | None = None
        self._shared_rests_until = 0.0
        if settings.REDIS_URL:
            pool = broker.client().connection_pool
            self._shared = FixedWindowRateLimiter(RedisStorage("redis://", connection_pool=pool))

    def wait_after(self, rate: RateLimitItem, keys: tuple[str, str], cost: int) -> float | None:
        if self._shared and time.monotonic() >= self._shared_rests_until:
            try:
                return self._hit(self._shared, rate, keys, cost)
            except RedisError:
                self._shared_rests_until = time.monotonic() + _REDIS_REST_SECONDS
        return self._own.wait_after(rate, keys, cost)

    @staticmethod
    def _hit(
        limiter: FixedWindowRateLimiter, rate: RateLimitItem, keys: tuple[str, str], cost: int
    ) -> float | None:
        if limiter.hit(rate, *keys, cost=cost):
            return None
        return limiter.get_window_stats(rate, *keys).reset_time - time.time()


_counters = cache(_Counters)


class RateLimit:
    """`rates` reads like "10/minute;100/hour". `what` completes "too many …", «слишком много …»."""

    def __init__(self, name: str, rates: str, what: Phrase) -> None:
        self.name = name
        self.rates = parse_many(rates)
        self.what = what

    def spend(self, key: str, cost: int = 1) -> None:
        """`key` is whose allowance it is: a player's id or a client's address."""
        if not settings.CLUB_RATE_LIMITS:
            return
        for rate in self.rates:
            wait = _counters().wait_after(rate, (self.name, key), cost)
            if wait is not None:
                seconds = max(1, math.ceil(wait))
                said = _TOO_OFTEN if seconds <= _MOST_SECONDS_SAID else _TOO_OFTEN_FOR_LONG
                detail = said.fill(what=self.what, seconds=seconds, minutes=math.ceil(seconds / 60))
                raise RateLimited(detail, retry_after=seconds)


class Allowance:
    """A socket's share of a limit, drawn in lots so that few messages wait for Redis."""

    LOT = 20
    __slots__ = ("_key", "_left", "_limit")

    def __init__(self, limit: RateLimit, key: str) -> None:
        self._limit = limit
        self._key = key
        self._left = 0

    async def spend(self) -> None:
        if not self._left and settings.CLUB_RATE_LIMITS:
            await in_thread(self._limit.spend, self._key, self.LOT)
            self._left = self.LOT
        self._left = max(0, self._left - 1)
