"""Derives a daily game's row of the leaderboard from its log."""

from games.daily import days
from games.daily.models import Entry
from games.engine import moments
from games.engine.events import Json
from games.engine.forty_thieves.deals import DECK
from games.engine.table.state import Table
from games.log.derived import PerGame, is_void

_MORE_THAN_ANY_MOVES = 10**9


def _rows(table: Table) -> list[Json]:
    if table.terms.sealed_until is None or table.started_at is None:
        return []
    day_ends = moments.from_text(table.terms.sealed_until)
    cards = moves = mark = None
    if table.result is not None:
        [cards], [moves] = table.result["cards"], table.result["moves"]
        if table.at < day_ends and not is_void(table.id):
            mark = (len(DECK) - cards) * _MORE_THAN_ANY_MOVES + moves
    return [
        {
            "player_id": table.seats[0].player,
            "day": days.day_of(day_ends - 1),
            "started_at": moments.to_datetime(table.started_at),
            "cards": cards,
            "moves": moves,
            "mark": mark,
        }
    ]


ENTRIES = PerGame(Entry, _rows)
