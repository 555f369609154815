"""Whether the database, the broker and the clock sweep are there. It never takes long to tell."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Literal, NamedTuple

from django.conf import settings
from django.db import connection, transaction

from clubcore import broker, problems
from clubcore.ids import new_id
from games.clocks import uptime
from games.engine.events import Millis
from games.log import damage
from games.models import Process
from games.now import now

PATIENCE_SECONDS = 2
_HEARTBEAT_IS_LATE: Millis = 1_500  # Until then, the last one shows that the database takes writes.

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
    return diagnose()[0]


def diagnose() -> tuple[Health, dict[str, object]]:
    """Also gives what else is amiss: the disk, if that is why the database is down, and logs."""
    database, ping = _database_probes.submit(_probe_database), _broker_probes.submit(_ping)
    probes: list[Future[Any]] = [database, ping]
    wait(probes, PATIENCE_SECONDS)
    has_database = _has_answered(database)
    is_sweeping, damaged = database.result() if has_database else (False, 0)
    cause = _cause(database.exception() if database.done() and not database.cancelled() else None)
    amiss = {"cause": cause, "damaged_games": damaged}
    health = Health(has_database, _has_answered(ping), is_sweeping)
    return health, {name: value for name, value in amiss.items() if value}


def _cause(error: BaseException | None) -> str | None:
    if problems.is_disk_full(error):
        return "the disk is full"
    return "the database is damaged" if error and problems.is_damaged_file(error) else None


def _probe_database() -> tuple[bool, int]:
    """Finds whether the sweep runs, and how many games are damaged."""
    try:
        if not Process.objects.filter(beat__gte=now() - _HEARTBEAT_IS_LATE).exists():
            _try_writing()
        return uptime.up_since() is not None, damage.count()
    finally:
        connection.close()


@transaction.atomic
def _try_writing() -> None:
    """A full disk, or a standby, still answers reads."""
    Process.objects.create(id=new_id(), beat=0).delete()


def _ping() -> bool:
    return settings.CLUB_EMBEDDED or bool(broker.client().ping())


def _has_answered(probe: Future[Any]) -> bool:
    probe.cancel()
    return probe.done() and not probe.cancelled() and probe.exception() is None
