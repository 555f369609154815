"""A decision in the making."""

from collections.abc import Iterable

from games.engine.events import Event, Millis, Mover
from games.engine.table.evolve import evolve
from games.engine.table.state import Table


class Draft:
    """The events decided so far, and the table as they leave it."""

    __slots__ = ("events", "now", "table")

    def __init__(self, table: Table, now: Millis) -> None:
        self.table = table
        self.now = max(now, table.at)  # Two hosts' clocks may differ; a log's never runs back.
        self.events: list[Event] = []

    def record(self, type: str, seat: int | None = None, /, **data: object) -> None:
        self.extend([Event(type, seat, data)])

    def extend(
        self, facts: Iterable[Event], move: str | None = None, by: Mover | None = None
    ) -> None:
        for fact in facts:
            event = Event(fact.type, fact.seat, fact.data, self.table.seq + 1, self.now, move, by)
            self.table = evolve(self.table, event)
            self.events.append(event)
            move = by = None
