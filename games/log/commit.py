"""A decision, ready to be stored."""

import hashlib
from typing import NamedTuple

import orjson

from games.engine import moments
from games.engine.events import SCHEMA_VERSION, Event, Json, Millis
from games.engine.table import deadlines
from games.engine.table.state import Table

_RESHAPING = frozenset(
    {"game_created", "seat_taken", "seat_freed", "seat_released", "game_started", "game_finished"}
    | {"seat_left"}
)

COLUMNS = ("game_id", "seq", "schema", "type", "seat", "at", "data", "move", "mover", "receipt")
Row = tuple[str, int, int, str, int | None, int, str, str | None, str | None, int | None]


class Head(NamedTuple):
    seq: int
    due: Millis | None
    turns: list[Json]


class Commit(NamedTuple):
    table: Table  # As the events leave it.
    events: list[Event]
    receipt: int | None = None
    before: Table | None = None  # What it was decided on. None for a game's first commit.
    known_head: Head | None = None  # So that its deadlines are worked out once.

    @property
    def head(self) -> Head:
        return self.known_head or head(self.table)

    @property
    def seq(self) -> int:
        return self.events[-1].seq if self.events else self.table.seq

    @property
    def reshapes(self) -> bool:
        """Whether more than the game's head changes: who sits where or is away, or its status."""
        for event in self.events:  # Each move asks several times, and a generator costs more.
            if event.type in _RESHAPING or self._takes_seat_back(event):
                return True
        return self.table.status == "waiting"

    def has(self, *types: str) -> bool:
        for event in self.events:  # noqa: SIM110 - hooks ask of every move, and `any` costs more.
            if event.type in types:
                return True
        return False

    def _takes_seat_back(self, event: Event) -> bool:
        if event.type != "seat_returned" or event.seat is None or self.before is None:
            return False
        return self.before.seats[event.seat].presence == "left"

    @property
    def base(self) -> tuple[int, Millis | None]:
        """The `seq` and time of the event that it must follow in the log."""
        return self.events[0].seq - 1, self.before.at if self.before else None

    def rows(self) -> list[Row]:
        game_id, receipt = self.table.id, self.receipt
        return [
            (
                game_id,
                seq,
                SCHEMA_VERSION,
                type,
                seat,
                at,
                orjson.dumps(data).decode(),
                move,
                by,
                receipt,
            )
            for type, seat, data, seq, at, move, by in self.events
        ]


def head(table: Table) -> Head:
    by_seat = deadlines.of_seats(table)
    turns = [
        {"seat": seat, "deadline": moments.to_text(by_seat[seat]) if seat in by_seat else None}
        for seat in table.to_act
    ]
    return Head(table.seq, deadlines.earliest(table, by_seat), turns)


def receipt(seat: int, move_id: str) -> int:
    """Hashes a move's id, because the id is the client's own text and the log holds none."""
    digest = hashlib.sha256(f"{seat} {move_id}".encode()).digest()
    return int.from_bytes(digest[:8], "big", signed=True)
