"""All that can be asked of a table."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine.events import Millis
from games.engine.table.state import Preferences, Table

Ids = tuple[str, ...]  # A person's own id, then those of the guests merged into them.


@dataclass(frozen=True, slots=True)
class Join:
    """Take a free seat, or take one's own back from the bot."""

    ids: Ids
    entropy: str = ""
    invite: str | None = None
    away: bool = False  # Seated by the club, while they may be looking elsewhere.
    preferences: Preferences = Preferences()  # noqa: RUF009


@dataclass(frozen=True, slots=True)
class SeatBots:
    """The host fills every free seat."""

    ids: Ids
    level: str


@dataclass(frozen=True, slots=True)
class Start:
    """Deal at a table of bots alone, where nobody's sitting down can."""


@dataclass(frozen=True, slots=True)
class Leave:
    ids: Ids


@dataclass(frozen=True, slots=True)
class Decline:
    """Give up the seat that is kept for one."""

    ids: Ids


@dataclass(frozen=True, slots=True)
class Remove:
    """The host sends away somebody who sits or is invited."""

    ids: Ids
    removed: Ids


@dataclass(frozen=True, slots=True)
class SetHoliday:
    """Stop one's clock until then, or with None start it again."""

    ids: Ids
    until: Millis | None


@dataclass(frozen=True, slots=True)
class SetPreferences:
    ids: Ids
    preferences: Preferences


@dataclass(frozen=True, slots=True)
class Disconnect:
    ids: Ids


@dataclass(frozen=True, slots=True)
class Reconnect:
    ids: Ids


@dataclass(frozen=True, slots=True)
class Move:
    ids: Ids
    text: str
    seen: int | None = None
    id: str | None = None  # The client's own, which makes the move safe to send again.


@dataclass(frozen=True, slots=True)
class BotMove:
    seat: int
    move: str
    moved_seq: int  # The seat's last move when the bot looked; after another, this one is void.
    is_weaker: bool = False  # Chosen by a weaker bot than the seat's own.


@dataclass(frozen=True, slots=True)
class ForcedMove:
    """Make a seat's only move, if its player wishes that."""

    seat: int
    moved_seq: int  # As in `BotMove`.


@dataclass(frozen=True, slots=True)
class Expire:
    """Carry out the earliest deadline, if it has passed."""

    stand_in: Callable[[Table, int], str]  # Chooses the move for a seat that missed.


@dataclass(frozen=True, slots=True)
class Resume:
    """Give back the time that an outage took from the running clocks."""

    up_since: Millis


Seating = Join | SeatBots | Start | Leave | Decline | Remove | Disconnect | Reconnect
Command = Seating | Move | BotMove | ForcedMove | SetHoliday | SetPreferences | Expire | Resume
