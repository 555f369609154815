"""What a finished game of Thousand gives the statistics and the rating."""

from collections.abc import Sequence

from games.engine.events import Event, Json
from games.engine.table.state import Table
from games.kinds.kind import Statistic

RATED_PEOPLE = 3
STATISTICS = {
    "best_score": Statistic(max),
    "rounds": Statistic(),
    "contracts": Statistic(),
    "contracts_made": Statistic(),
    "best_contract": Statistic(max),
    "marriages": Statistic(),
    "bolts": Statistic(),
}


def places(table: Table) -> dict[int, int]:
    """Ranks the people by score, with those who had left sharing the last place."""
    assert table.result is not None
    marks = {
        number: (0, 0) if seat.presence == "left" else (1, table.result["scores"][number])
        for number, seat in enumerate(table.seats)
        if seat.player is not None and seat.has_come
    }
    if len(marks) < RATED_PEOPLE or table.result["reason"] == "abandoned":
        return {}
    return {n: 1 + sum(other > mark for other in marks.values()) for n, mark in marks.items()}


def figures(table: Table, number: int, events: Sequence[Event]) -> Json:
    """Counts a seat's play, less what a bot did with it while its player was away."""
    assert table.result is not None
    present = _while_present(events, number)
    scored = [e.data for e in present if e.type == "round_scored" and e.data["dealer"] != number]
    declared = [round for round in scored if round["declarer"] == number]
    made = [round["contract"] for round in declared if round["made"]]
    has_left = table.seats[number].presence == "left"
    return {
        "best_score": None if has_left else table.result["scores"][number],
        "rounds": len(scored),
        "contracts": len(declared),
        "contracts_made": len(made),
        "best_contract": max(made, default=None),
        "marriages": sum(e.type == "marriage_declared" and e.seat == number for e in present),
        "bolts": sum("bolt" in round["seats"][number]["marks"] for round in scored),
    }


def _while_present(events: Sequence[Event], number: int) -> list[Event]:
    present, is_here = [], True
    for event in events:
        if event.seat == number and event.type in ("seat_left", "seat_returned"):
            is_here = event.type == "seat_returned"
        elif is_here:
            present.append(event)
    return present
