"""Getting up from several tables at once, for a ban, a deleted account or a block."""

from contextlib import suppress

from accounts import blocks
from accounts.models import Player
from clubcore.problems import Conflict, Forbidden
from games.company.matchmaking import tickets
from games.engine.table.commands import Leave
from games.engine.table.state import Table
from games.log import write
from games.play import admission, tables


class _Started(Exception):
    pass


def leave_everything(player: Player) -> None:
    """Call it outside any transaction that holds the player's row: games are locked first."""
    tickets.cancel(player)
    for game_id in list(admission.unfinished_seats(player).values_list("game_id", flat=True)):
        with suppress(Conflict, Forbidden):  # It has finished, or freed the seat, meanwhile.
            tables.leave(player, game_id)


def part_from_blocked(player: Player) -> None:
    """Frees the player's seat wherever they wait with someone across a block. As above, call it
    outside any transaction that holds the player's row."""
    shared = admission.unfinished_seats(player).filter(
        game__status="waiting", game__seats__player__in=blocks.blocked_with(player)
    )
    for game_id in set(shared.values_list("game_id", flat=True)):
        with suppress(Conflict, Forbidden, _Started):
            write.execute(game_id, Leave(player.ids), _ensure_unstarted)


def _ensure_unstarted(table: Table) -> None:
    """It may have started meanwhile, and then leaving would cost Authority."""
    if table.started_at is not None:
        raise _Started
