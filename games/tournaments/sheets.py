"""Derives from a game's log what its tournament needs of it."""

from itertools import pairwise

from games.engine.events import Json
from games.engine.table.state import Table
from games.log import derived, read
from games.tournaments.models import Sheet

_OF_A_ROUND = ("declarer", "contract", "made", "conceded")


def _rows(table: Table) -> list[Json]:
    if table.terms.tournament is None:
        return []
    is_finished = table.status == "finished"
    dealt, scored = (
        read.events(table.id, until=table.seq, type=type) if is_finished else []
        for type in ("cards_dealt", "round_scored")
    )
    starts = {event.data["round"]: event.seq for event in dealt}
    # Not each round's `result`, which leaves out what bolts and the dump truck cost.
    sheet = [[0] * len(table.seats), *(event.data["scores"] for event in scored)]
    return [
        {
            "tournament_id": table.terms.tournament,
            "tour": table.terms.tour,
            "is_finished": is_finished,
            "is_void": is_finished and derived.is_void(table.id),
            "seats": [
                {
                    "player": seat.player,
                    "bot": seat.bot,
                    "counts": is_finished and seat.has_come and not seat.counts_as_left,
                    "is_gone": is_finished and (seat.presence == "left" or not seat.has_come),
                    "results": [after[n] - before[n] for before, after in pairwise(sheet)],
                }
                for n, seat in enumerate(table.seats)
            ],
            "rounds": [
                {"seq": starts[event.data["round"]]} | {key: event.data[key] for key in _OF_A_ROUND}
                for event in scored
            ],
        }
    ]


SHEETS = derived.PerGame(Sheet, _rows)
