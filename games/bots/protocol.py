"""What a game's bots provide, and all that they are given."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from clubcore.phrases import Phrase
from games.engine.events import Event, Json
from games.engine.protocol import Config

Level = Literal["novice", "club", "master"]
LEVELS: tuple[Level, ...] = ("novice", "club", "master")

REMEMBERED_EVENTS = 256


class Sight(NamedTuple):
    """What one seat has seen. The hidden cards are not in it, so no bot can peek."""

    seat: int
    options: Json
    view: Json
    legal: Sequence[str]
    # The latest events of the rules, as redacted for this seat, with no `seq` or time.
    events: Sequence[Event] = ()


class Hint(NamedTuple):
    move: str
    why: Phrase


class Note(NamedTuple):
    seq: int  # Of the move's first event.
    seat: int
    played: str
    better: str | None
    cost: float
    why: Phrase


class Review(NamedTuple):
    notes: list[Note]
    findings: Json  # What else this game's review tells, such as a verdict and a line.


class Bots(Protocol):
    """Every answer is a function of the arguments alone, so that it can be reproduced."""

    # The levels whose moves take a search, and so belong on the searches' queue.
    searching_levels: frozenset[Level]

    def move(self, sight: Sight, level: Level) -> str: ...

    def cautious_move(self, sight: Sight) -> str:
        """The move for a seat that missed its turn, where the game has one made."""

    def hint(self, sight: Sight) -> Hint: ...

    def review(
        self, config: Config, events: Sequence[Event], report: Callable[[float], None]
    ) -> Review:
        """Judge a finished game by its rules' events, reporting progress from 0 to 1."""

    def warm_up(self) -> None:
        """Compile the searches, or load them from the cache."""
