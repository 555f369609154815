"""`verify` and `rebuild`. Both are safe while the club is running."""

import logging
from collections.abc import Iterable, Iterator

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from clubcore import lots
from games.engine.table.evolve import replay
from games.log import derived, read
from games.models import Game, LogEntry, OutdatedGame

logger = logging.getLogger(__name__)


def game_ids() -> list[str]:
    return list(each_game_id())


def each_game_id() -> Iterator[str]:
    """In order, whether a game has a log, a row or both."""
    logged = LogEntry.objects.order_by().values_list("game_id").distinct()
    return lots.keys(logged.union(Game.objects.order_by().values_list("id")).order_by("game_id"))


def faults(ids: Iterable[str]) -> Iterator[str]:
    for game_id in ids:
        # A move may have come between two reads, so a fault is confirmed under the game's lock.
        if _faults_of(game_id):
            with transaction.atomic():
                derived.lock(game_id)
                confirmed = _faults_of(game_id)
            yield from (f"game {game_id}: {fault}" for fault in confirmed)
    for across in derived.ACROSS_GAMES:
        yield from across.faults()


def rebuild(ids: list[str]) -> Iterator[str]:
    """Makes the derived rows of these games again, and yields what it could not mend."""
    for game_id in ids:
        try:
            with transaction.atomic():
                derived.lock(game_id)
                if events := read.events(game_id):
                    derived.rewrite(replay(events))
                else:
                    Game.objects.filter(id=game_id).delete()
        except Exception as error:  # One damaged log must not keep the others from being mended.
            yield f"game {game_id}: {error!r}"
    for across in derived.ACROSS_GAMES:
        across.rebuild()


def rebuild_outdated() -> None:
    """Rebuilds the games that a migration marked, once the schema is up to date."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if ids := list(OutdatedGame.objects.values_list("game_id", flat=True)):
        for failure in rebuild(ids):
            logger.error("not rebuilt: %s", failure)
        OutdatedGame.objects.all().delete()


def _faults_of(game_id: str) -> list[str]:
    try:
        events = read.events(game_id)
        if not events:
            return ["it has no log"]
        if gaps := [seq for seq, event in enumerate(events, start=1) if event.seq != seq]:
            return [f"seq {gaps[0]} is missing from its log"]
        table = replay(events)
    except read.Damaged as error:
        return [f"its log does not replay: {error.__cause__!r}"]
    except (ArithmeticError, AssertionError, LookupError, TypeError, ValueError) as error:
        return [f"its log does not replay: {error!r}"]
    return list(derived.faults(table))
