"""Step four: starts a whole game against two bots, with hints, and counts those played."""

from django.db.models import QuerySet

from accounts.models import Player
from games.engine.table.state import Table
from games.log import read
from games.models import Game
from games.play import tables


def start(player: Player, level: str) -> Table:
    return tables.create(
        player, tables.Wish("thousand", bots=[level] * 2, private=True, hints=True)
    )


def under_way(player: Player) -> Table | None:
    ids = _practice_games(player).filter(status="playing").values_list("id", flat=True)
    return next((table for table in map(read.load, ids) if table.terms.hints), None)


def played_to_the_end(player: Player) -> int:
    return _practice_games(player).filter(result__reason__in=["won", "rounds", "too_long"]).count()


def _practice_games(player: Player) -> QuerySet[Game]:
    """Lists the player's practice games of Thousand against bots alone, the newest first."""
    games = Game.objects.filter(kind="thousand", practice=True, people=1)
    return games.filter(seats__player__in=player.ids).order_by("-created_at")
