"""What a commit means for the people at the table."""

from accounts import directory
from games.company.models import Performance
from games.company.notifications import lobby_updates, turns
from games.company.results import performances, points, ratings, statistics
from games.engine.table.state import Table
from games.log.commit import Commit


def follow(commit: Commit) -> None:
    """Runs in the commit's transaction, after its derived rows. Not run for the ordinary moves
    of live and relaxed games, which take the fast append."""
    table = commit.table
    is_async = table.terms.pace == "async"
    if table.status == "finished":
        settle(table)
    if is_async:
        turns.follow(commit)
    if commit.reshapes or is_async:
        lobby_updates.game_changed(commit)


def settle(table: Table) -> None:
    """Authority, statistics and the rating. A second time it changes nothing."""
    if not performances.counts(table):
        return
    people = directory.lock_all(table.players)
    points.for_finish(table, people)
    played = list(Performance.objects.filter(game=table.id))
    statistics.count(played, people)
    if any(performance.place is not None for performance in played):
        ratings.rate_since(played[0].finished_at)
