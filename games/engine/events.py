"""Events: the facts that a game's log is made of."""

from typing import Any, Literal, NamedTuple

SCHEMA_VERSION = 1

Json = dict[str, Any]
Millis = int  # A duration, or a moment counted from the Unix epoch.
# "forced": by the club, as its player wished. "weaker": by a weaker bot than the seat's own.
Mover = Literal["player", "bot", "clock", "forced", "weaker"]


class Event(NamedTuple):
    """The rules fill the first three fields, and the table stamps the rest.

    `data` holds plain JSON only (lists, not tuples), so that an event read back from the log
    equals the one that was decided. The first event of a move also carries the move.
    """

    type: str
    seat: int | None
    data: Json
    seq: int = 0
    at: Millis = 0
    move: str | None = None
    by: Mover | None = None
