"""Getting up from tables that have not started, which costs nothing."""

from collections.abc import Iterable
from contextlib import suppress

from accounts.models import Player
from clubcore.problems import Conflict, Forbidden
from games.engine.table.commands import Leave
from games.engine.table.state import Table
from games.log import read, write
from games.play import admission


class _Started(Exception):
    pass


def free(player: Player, game_ids: Iterable[str]) -> None:
    """Call it outside any transaction that holds the player's row: games are locked first."""
    for game_id in set(game_ids):
        with suppress(Conflict, Forbidden, _Started):
            write.execute(game_id, Leave(player.ids), _ensure_unstarted)


def free_those_for_strangers(player: Player) -> None:
    """Frees the player's seats at the public live tables to which nobody was called by name."""
    seats = admission.unfinished_seats(player).filter(
        game__status="waiting", game__pace="live", game__private=False
    )
    for game_id in list(seats.values_list("game", flat=True)):
        with suppress(read.Damaged):
            if not read.load(game_id).terms.invited:
                free(player, [game_id])


def _ensure_unstarted(table: Table) -> None:
    """It may have started meanwhile, and then leaving would cost Authority."""
    if table.started_at is not None:
        raise _Started
