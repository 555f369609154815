"""Games as their own players reach them."""

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.engine.table.state import Table
from games.log import read

_NOT_YOURS = Phrase("this is for the players of the game", "это доступно только участникам игры")
_NOT_FINISHED = Phrase("the game is not over yet", "игра ещё не закончилась")
_NEVER_STARTED = Phrase("the game never started", "игра так и не началась")


def load(player: Player, game_id: str) -> Table:
    table = read.load(game_id)
    if table.seat_of(player.ids) is None:
        raise Forbidden(_NOT_YOURS)
    return table


def load_played(player: Player, game_id: str) -> Table:
    return ensure_played(load(player, game_id))


def ensure_played(table: Table) -> Table:
    if table.status != "finished":
        raise Conflict(_NOT_FINISHED)
    if table.started_at is None:
        raise Conflict(_NEVER_STARTED)
    return table
