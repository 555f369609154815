"""Getting up from several tables at once, for a ban, a deleted account or a block."""

from contextlib import suppress

from django.db.models import QuerySet

from accounts import blocks
from accounts.models import Player
from clubcore.problems import Conflict, Forbidden
from games.company.matchmaking import tickets, waiting_seats
from games.engine.table.commands import Decline, Remove
from games.log import write
from games.models import Seat
from games.play import admission, tables


def leave_everything(player: Player) -> None:
    """Call it outside any transaction that holds the player's row: games are locked first."""
    tickets.cancel(player)
    _decline(player, Seat.objects.filter(invited__in=player.ids))
    for game_id in list(admission.unfinished_seats(player).values_list("game_id", flat=True)):
        with suppress(Conflict, Forbidden):  # It has finished, or freed the seat, meanwhile.
            tables.leave(player, game_id)


def part_from_blocked(player: Player) -> None:
    """Frees the player's seat wherever they wait with someone across a block. As above, call it
    outside any transaction that holds the player's row."""
    shunned = blocks.blocked_with(player)
    _decline(player, Seat.objects.filter(invited__in=player.ids, game__seats__player__in=shunned))
    waiting = admission.unfinished_seats(player).filter(game__status="waiting")
    called = Seat.objects.filter(game__in=waiting.values("game"), invited__in=shunned)
    for game_id, other_id in called.values_list("game", "invited"):
        with suppress(Conflict, Forbidden):  # Only its host can take a challenge back.
            write.execute(game_id, Remove(player.ids, (other_id,)))
    shared = waiting.filter(game__seats__player__in=shunned)
    waiting_seats.free(player, shared.values_list("game_id", flat=True))


def _decline(player: Player, kept: QuerySet[Seat]) -> None:
    for game_id in set(kept.values_list("game_id", flat=True)):
        with suppress(Conflict, Forbidden):
            write.execute(game_id, Decline(player.ids))
