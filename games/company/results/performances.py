"""How each person did in a finished game, read from its log."""

from collections.abc import Callable

from games.engine.events import Event, Json
from games.engine.table.state import Table
from games.log import derived, read

RATED_PEOPLE = 3


def counts(table: Table) -> bool:
    """Whether it is a game that statistics, the rating and Authority take notice of."""
    return table.status == "finished" and table.started_at is not None and not table.terms.practice


def rows(table: Table) -> list[Json]:
    """Who walks away before their first move has not played. After it they have, or leaving would
    keep a streak from a lost game."""
    if not counts(table):
        return []
    places = _places(table)
    figures = _FIGURES[table.terms.kind](table)
    is_abandoned = _result(table)["reason"] == "abandoned"
    return [
        {
            "player_id": seat.player,
            "kind": table.terms.kind,
            "finished_at": derived.finished_at(table),
            "won": _has_won(table, number),
            "place": places.get(number),
            "figures": figures[number],
        }
        for number, seat in enumerate(table.seats)
        if seat.player is not None and (seat.moves or not is_abandoned)
    ]


def _result(table: Table) -> Json:
    assert table.result is not None
    return table.result


def _has_won(table: Table, number: int) -> bool:
    """A race's result shares a tie even at no cards, and with boards that were left."""
    if table.terms.kind == "forty_thieves" and not table.game.boards[number].cards:
        return False
    return number in _result(table)["winners"] and table.seats[number].presence != "left"


def _places(table: Table) -> dict[int, int]:
    """By score, with those who had left sharing the last place. None unless the game is rated."""
    result = _result(table)
    is_rated = table.terms.kind == "thousand" and len(table.players) >= RATED_PEOPLE
    if not is_rated or result["reason"] == "abandoned":
        return {}
    marks = {
        number: (0, 0) if seat.presence == "left" else (1, result["scores"][number])
        for number, seat in enumerate(table.seats)
        if seat.player is not None
    }
    return {n: 1 + sum(other > mark for other in marks.values()) for n, mark in marks.items()}


def _of_thousand(table: Table) -> list[Json]:
    events = read.events(table.id, until=table.seq)
    return [_of_thousand_seat(table, number, events) for number in range(len(table.seats))]


def _of_thousand_seat(table: Table, number: int, events: list[Event]) -> Json:
    """What a bot did with the seat while its player was away is not the player's."""
    present = _while_present(events, number)
    scored = [e.data for e in present if e.type == "round_scored" and e.data["dealer"] != number]
    declared = [round for round in scored if round["declarer"] == number]
    made = [round["contract"] for round in declared if round["made"]]
    has_left = table.seats[number].presence == "left"
    return {
        "best_score": None if has_left else _result(table)["scores"][number],
        "rounds": len(scored),
        "contracts": len(declared),
        "contracts_made": len(made),
        "best_contract": max(made, default=None),
        "marriages": sum(e.type == "marriage_declared" and e.seat == number for e in present),
        "bolts": sum("bolt" in round["seats"][number]["marks"] for round in scored),
    }


def _while_present(events: list[Event], number: int) -> list[Event]:
    present, is_here = [], True
    for event in events:
        if event.seat == number and event.type in ("seat_left", "seat_returned"):
            is_here = event.type == "seat_returned"
        elif is_here:
            present.append(event)
    return present


def _of_forty_thieves(table: Table) -> list[Json]:
    is_race = len(table.seats) > 1
    return [
        {
            "cleared": int(board.is_cleared),
            "races": int(is_race),
            "races_won": int(is_race and _has_won(table, number)),
            "most_cards": board.cards,
            "fewest_moves": board.moves if board.is_cleared else None,
        }
        for number, board in enumerate(table.game.boards)
    ]


_FIGURES: dict[str, Callable[[Table], list[Json]]] = {
    "thousand": _of_thousand,
    "forty_thieves": _of_forty_thieves,
}
