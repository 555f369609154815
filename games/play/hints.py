"""Hints, for a seat that is to act in a game that has them on."""

from django.db import connection

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden
from games.bots.protocol import Hint
from games.bots.registry import BOTS
from games.engine.table import moves, seating
from games.engine.table.state import Table
from games.play.sight import sight_with_events
from games.refused import as_problems

_OFF = Phrase("this game was created without hints", "эта игра создана без подсказок")


def hint(player: Player, table: Table) -> Hint:
    if not table.terms.hints:
        raise Forbidden(_OFF)
    with as_problems():
        seat = seating.seat_of(table, player.ids)
        moves.ensure_to_act(table, seat)
    sight = sight_with_events(table, seat)
    if not connection.in_atomic_block:
        connection.close()  # Back to the pool, which a few searches at once would drain.
    return BOTS[table.terms.kind].hint(sight)
