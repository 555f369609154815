"""Derives a daily game's row of the leaderboard from its log."""

from games.daily import days, thousand
from games.daily.models import Entry
from games.engine import moments
from games.engine.events import Json
from games.engine.forty_thieves.deals import DECK
from games.engine.table.state import Table
from games.log.derived import PerGame, is_void

_MORE_THAN_ANY_MOVES = 10**9


def _rows(table: Table) -> list[Json]:
    if table.terms.sealed_until is None or table.started_at is None or not table.players:
        return []
    day_ends, (player,) = moments.from_text(table.terms.sealed_until), table.players
    figures = dict.fromkeys(("cards", "moves", "score", "results", "won", "mark"))
    if table.result is not None:
        figures |= _of_solitaire(table.result) if table.rules.own_boards else _of_thousand(table)
        if table.at >= day_ends or is_void(table.id):
            figures["mark"] = None
    return [
        {
            "player_id": player,
            "kind": table.terms.kind,
            "day": days.day_of(day_ends - 1),
            "started_at": moments.to_datetime(table.started_at),
            **figures,
        }
    ]


def _of_solitaire(result: Json) -> Json:
    [cards], [moves] = result["cards"], result["moves"]
    return {
        "cards": cards,
        "moves": moves,
        "mark": (len(DECK) - cards) * _MORE_THAN_ANY_MOVES + moves,
    }


def _of_thousand(table: Table) -> Json:
    """Only a game that is played out has a score, or one could stop while ahead."""
    result, seat = table.result or {}, table.seat_of(table.players) or 0
    ended = {"cards": 0, "moves": table.seats[seat].moves}
    if result["reason"] != "rounds":
        return ended
    score, results = result["scores"][seat], thousand.results_of(table, seat)
    return ended | {
        "score": score,
        "results": results,
        "won": seat in result["winners"],
        "mark": -score,
    }


ENTRIES = PerGame(Entry, _rows)
