"""Whether the database, the broker and the clock sweep are there. It never takes long to tell."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Literal, NamedTuple

from django.conf import settings
from django.db import connection

from clubcore import broker
from games.clocks import uptime

PATIENCE_SECONDS = 2

# A server that hangs keeps these threads, and no others.
_database_probes = ThreadPoolExecutor(2, "database-probe")
_broker_probes = ThreadPoolExecutor(2, "broker-probe")


class Health(NamedTuple):
    database: bool
    broker: bool
    sweep: bool

    @property
    def status(self) -> Literal["ok", "degraded", "down"]:
        """A degraded club still takes moves, but its clocks and bots wait."""
        return "ok" if all(self) else "degraded" if self.database else "down"


def examine() -> Health:
    sweep, ping = _database_probes.submit(_is_sweeping), _broker_probes.submit(_ping)
    wait([sweep, ping], PATIENCE_SECONDS)
    has_database = _has_answered(sweep)
    return Health(has_database, _has_answered(ping), has_database and sweep.result())


def _is_sweeping() -> bool:
    try:
        return uptime.up_since() is not None
    finally:
        connection.close()


def _ping() -> bool:
    return settings.CLUB_EMBEDDED or bool(broker.client().ping())


def _has_answered(probe: Future[bool]) -> bool:
    probe.cancel()
    return probe.done() and not probe.cancelled() and probe.exception() is None
