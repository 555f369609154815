"""How each person did in a finished game, as its kind reads that from the log."""

from functools import cache, partial

from games.company.results import bot_games
from games.engine.events import Json
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.log import derived, read


def was_played(table: Table) -> bool:
    return table.status == "finished" and table.started_at is not None


def counts(table: Table) -> bool:
    """Whether it is a game that the rating and Authority take notice of."""
    return was_played(table) and not table.terms.practice


def rows(table: Table) -> list[Json]:
    """One row for each person who played. Who walks away before their first move has not; after it
    they have, or leaving would keep a streak from a lost game."""
    # A shared deal is not won at its own table, and its figures would tell of the cards.
    if not was_played(table) or table.terms.shares_deal or derived.is_void(table.id):
        return []
    kind = KINDS[table.terms.kind]
    result = kind.result_of(table)
    assert result is not None
    places, ladder, house = _standings(table) if counts(table) else ({}, "", None)
    read_events = cache(partial(read.events, table.id, until=table.seq))
    figures = kind.figures(table, read_events) if counts(table) else None
    return [
        {
            "player_id": seat.player,
            "kind": kind.name,
            "finished_at": derived.finished_at(table),
            "practice": table.terms.practice,
            "won": number in result["credited"],
            "place": places.get(number),
            "ladder": ladder if places else "",
            "house": house,
            "left": number in places and seat.counts_as_left,
            "conceded": kind.concessions(read_events, number) if places else 0,
            "figures": figures[number] if figures else {},
        }
        for number, seat in enumerate(table.seats)
        if seat.player and seat.has_come and (seat.moves or result["reason"] != "abandoned")
    ]


def _standings(table: Table) -> tuple[dict[int, int], str, list[Json] | None]:
    """The rated places by seat, their ladder, and on the bots' ladder those of the club's own."""
    kind, accounts = KINDS[table.terms.kind], bot_games.accounts_at(table)
    if not accounts:
        return kind.places(table), kind.ladder(table), None
    if accounts == len(table.players) and (places := bot_games.places(table)):
        return places, bot_games.LADDER, bot_games.house_places(table, places) or None
    return {}, "", None
