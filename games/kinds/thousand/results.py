"""What a finished game of Thousand gives the statistics and the rating."""

from collections.abc import Sequence

from games.bots.levels import levels_played
from games.bots.protocol import LEVELS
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
    **{
        f"wins_against_{level}": Statistic(note="Alone with bots, of which this was the weakest.")
        for level in LEVELS
    },
}


def is_whole(table: Table) -> bool:
    assert table.result is not None
    return table.result["reason"] != "abandoned" and not table.terms.options.get("rounds")


def places(table: Table) -> dict[int, int]:
    """Ranks the people by score, with those who had left sharing the last place."""
    assert table.result is not None
    marks = {
        number: (0, 0) if seat.counts_as_left else (1, table.result["scores"][number])
        for number, seat in enumerate(table.seats)
        if seat.player is not None and seat.has_come
    }
    if len(marks) < min(RATED_PEOPLE, len(table.seats)) or not is_whole(table):
        return {}
    return {n: 1 + sum(other > mark for other in marks.values()) for n, mark in marks.items()}


def figures(table: Table, number: int, events: Sequence[Event]) -> Json:
    """Counts a seat's play, less what a bot did with it while its player was away."""
    assert table.result is not None
    present = _while_present(events, number)
    scored = [e.data for e in present if e.type == "round_scored" and e.data["dealer"] != number]
    declared = [round for round in scored if round["declarer"] == number]
    made = [round["contract"] for round in declared if round["made"]]
    has_left = table.seats[number].counts_as_left
    return {
        "best_score": None if has_left else table.result["scores"][number],
        "rounds": len(scored),
        "contracts": len(declared),
        "contracts_made": len(made),
        "best_contract": max(made, default=None),
        "marriages": sum(e.type == "marriage_declared" and e.seat == number for e in present),
        "bolts": sum("bolt" in round["seats"][number]["marks"] for round in scored),
        **_win_against_bots(table, number, events),
    }


def concessions(events: Sequence[Event], number: int) -> int:
    return sum(e.type == "conceded" and e.seat == number for e in _while_present(events, number))


def _win_against_bots(table: Table, number: int, events: Sequence[Event]) -> Json:
    assert table.result is not None
    if len(table.players) > 1 or table.result["winners"] != [number]:
        return {}
    levels = set(levels_played(table, events).values())
    return {f"wins_against_{next(level for level in LEVELS if level in levels)}": 1}


def _while_present(events: Sequence[Event], number: int) -> list[Event]:
    present, is_here = [], True
    for event in events:
        if event.seat == number and event.type in ("seat_left", "seat_returned"):
            is_here = event.type == "seat_returned"
        elif is_here:
            present.append(event)
    return present
