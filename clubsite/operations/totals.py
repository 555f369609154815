"""Adds up, in Redis, what every process counts of its own work.

A counter's growth is added to one shared total, which therefore does not fall when a process
dies. A gauge is kept for each process, and lapses with it.
"""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import orjson
from django.conf import settings
from prometheus_client import Metric
from prometheus_client.samples import Sample
from redis import RedisError

from clubcore import broker, metrics
from clubcore.ids import new_id

REPORT_SECONDS = 2
LAPSE_SECONDS = 10

_COUNTERS, _REPORTERS = "cardclub:metrics:counters", "cardclub:metrics:reporters"
_OWN_GAUGES = f"cardclub:metrics:gauges:{new_id()}"

_reported: dict[str, float] = {}
_reporting = threading.Lock()


def keep_reporting() -> None:
    def run() -> None:
        while True:
            with suppress(RedisError):  # What has grown meanwhile goes with the next report.
                _report()
            time.sleep(REPORT_SECONDS)

    if settings.REDIS_URL:
        threading.Thread(target=run, name="metrics", daemon=True).start()


def report_for_the_last_time() -> None:
    if settings.REDIS_URL:
        with suppress(RedisError):
            _report()
            broker.client().delete(_OWN_GAUGES)


def of_all_processes() -> Iterator[Metric]:
    families = _own()
    if settings.REDIS_URL:
        _report()
        totals = _read()
        for family in families:
            family.samples = [one._replace(value=totals[_key(one)]) for one in family.samples]
    yield from families


def _own() -> list[Metric]:
    families = list(metrics.OWN.collect())
    for family in families:
        family.samples = [one for one in family.samples if not one.name.endswith("_created")]
    return families


def _key(sample: Sample) -> str:
    return f"{sample.name}{sorted(sample.labels.items())}"


def _report() -> None:
    with _reporting:
        gauges: dict[str, float] = {}
        counters: dict[str, float] = {}
        for family in _own():
            values = gauges if family.type == "gauge" else counters
            values.update((_key(sample), sample.value) for sample in family.samples)
        transaction = broker.client().pipeline()
        for key, value in counters.items():
            if growth := value - _reported.get(key, 0):
                transaction.hincrbyfloat(_COUNTERS, key, growth)
        transaction.set(_OWN_GAUGES, orjson.dumps(gauges), ex=LAPSE_SECONDS)
        transaction.sadd(_REPORTERS, _OWN_GAUGES)
        transaction.execute()
        _reported.update(counters)


def _read() -> Counter[str]:
    redis: Any = broker.client()
    counters = redis.hgetall(_COUNTERS)
    totals: Counter[str] = Counter({key.decode(): float(value) for key, value in counters.items()})
    reporters = list(redis.smembers(_REPORTERS))
    for reporter, gauges in zip(reporters, redis.mget(reporters), strict=True):
        if gauges is None:
            redis.srem(_REPORTERS, reporter)
        else:
            totals.update(orjson.loads(gauges))
    return totals
