"""What a commit means for the people at the table."""

from games.company import people, points, rings, turns
from games.company.models import Performance
from games.company.results import ratings, statistics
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
        rings.game_changed(commit)


def settle(table: Table) -> None:
    """Authority, statistics and the rating. A second time it changes nothing."""
    performances = list(Performance.objects.filter(game=table.id))
    if not performances:
        return
    players = people.locked(table.players)
    points.for_finish(table, players)
    for performance in performances:
        statistics.count(players[performance.player_id], performance)
    if performances[0].place is not None:
        ratings.rate_since(performances[0].finished_at)
