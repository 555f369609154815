"""Coming to a game and going from it, by whatever door."""

from collections.abc import Collection, Mapping

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict
from games.engine.table import seating
from games.engine.table.commands import Disconnect, Ids, Reconnect
from games.engine.table.state import Table
from games.log import read, write

# Coming and going does not end a game, so this is what keeps its log from growing without end.
MOST_ABSENCES = 500

_TOO_OFTEN = Phrase(
    "this seat has been left and taken too many times", "это место слишком часто покидали"
)


def note_looking(player: Player | None, table: Table) -> Table:
    """Counts reading one's cards as coming to a game that began in one's absence."""
    if player is not None and not player.only_reads and seating.awaits(table, player.ids):
        return write.execute(table.id, Reconnect(player.ids)).table
    return table


def note_going(game_id: str, ids: Ids) -> bool:
    """Logs a lost connection, and says whether it did. Past the limit, the seat counts as here."""
    return not _is_restless(read.load(game_id), ids) and bool(
        write.execute(game_id, Disconnect(ids)).events
    )


def note_all_going(going: Mapping[str, Collection[Ids]], tables: Mapping[str, Table]) -> set[str]:
    """Does `note_going` for the people of many games, and returns the games that it did it for."""
    commands = {
        game_id: [Disconnect(ids) for ids in people if not _is_restless(tables[game_id], ids)]
        for game_id, people in going.items()
    }
    return set(write.execute_all(commands))


def ensure_may_come(table: Table, ids: Ids) -> None:
    is_new = table.status == "waiting" and table.seat_of(ids) is None
    if (is_new and table.comings >= 4 * MOST_ABSENCES) or _is_restless(table, ids, 2):
        raise Conflict(_TOO_OFTEN)


def _is_restless(table: Table, ids: Ids, times_the_limit: int = 1) -> bool:
    number = table.seat_of(ids)
    return number is not None and table.seats[number].absences >= times_the_limit * MOST_ABSENCES
