"""Getting up from every table at once, for a ban or a deleted account."""

from contextlib import suppress

from accounts.models import Player
from clubcore.problems import Conflict, Forbidden
from games import tables
from games.company import admission, tickets


def leave_everything(player: Player) -> None:
    """Call it outside any transaction that holds the player's row: games are locked first."""
    tickets.cancel(player)
    for game_id in list(admission.unfinished_seats(player).values_list("game_id", flat=True)):
        with suppress(Conflict, Forbidden):  # It has finished, or freed the seat, meanwhile.
            tables.leave(player, game_id)
