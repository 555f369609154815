"""What a finished game gives its people. Each step changes nothing when it is run again."""

from accounts import directory
from games.company.models import Performance
from games.company.results import performances, points, ratings, statistics
from games.engine.table.state import Table
from games.log import hooks
from games.log.commit import Commit


def wants(commit: Commit) -> bool:
    return performances.was_played(commit.table)


def follow(commit: Commit) -> None:
    settle(commit.table)


def settle(table: Table) -> None:
    """Settles Authority, statistics and the rating, so that a fault in one spares the others."""
    people = directory.lock_all(table.players)
    played = list(Performance.objects.filter(game=table.id))
    hooks.isolate(table.id, points.for_finish, table, people)
    if played:
        hooks.isolate(table.id, statistics.count, played, people)
    if any(performance.place is not None for performance in played):
        hooks.isolate(table.id, ratings.rate_since, played[0].finished_at)
