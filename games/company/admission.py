"""Who may sit down, and who may look."""

from django.conf import settings

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from games.engine.table.state import Table
from games.models import Seat

_TOO_MANY_GAMES = Phrase(
    "you have {limit} unfinished games, which is the limit; finish or leave one",
    "у вас уже {limit} незаконченных игр, это предел; закончите или покиньте одну из них",
)


def ensure_may_sit(player: Player, table: Table) -> None:
    """Runs in the transaction that gives a seat, or gives one back; `table` has the player in it."""
    Player.objects.select_for_update(no_key=True).get(id=player.id)
    elsewhere = Seat.objects.filter(player__in=player.ids, finished_at=None).exclude(game=table.id)
    if elsewhere.count() >= settings.CLUB_MAX_UNFINISHED_GAMES:
        raise Conflict(_TOO_MANY_GAMES.fill(limit=settings.CLUB_MAX_UNFINISHED_GAMES))


def ensure_may_connect(player: Player) -> None:
    """Runs when a game socket opens, and again after `news.announce_change`."""


def may_watch_private(player: Player | None, table: Table, share: str | None) -> bool:
    """For a caller who has no seat in this private game."""
    return False
