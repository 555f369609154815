"""What the club needs to know of a game beyond its rules."""

import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from clubcore.phrases import Phrase
from games.bots.protocol import Bots
from games.bots.registry import BOTS
from games.engine.events import Event, Json
from games.engine.protocol import Rules
from games.engine.registry import RULES
from games.engine.table.state import Table
from games.kinds.schemas import Schemas
from games.wording.options import OptionWording
from games.wording.pages import Page

EventReader = Callable[[], Sequence[Event]]


class Statistic(NamedTuple):
    """One figure of a player's statistics, and how two games' values of it combine."""

    combine: Callable[[int, int], int] = operator.add
    note: str | None = None  # For the API's schema.

    @property
    def blank(self) -> int | None:
        """Its value before any game: a count is 0, and a best is unknown."""
        return 0 if self.combine is operator.add else None


class Sketch(NamedTuple):
    """A seat, or the middle of the table, as the console draws it. None is a card's empty place."""

    facts: Sequence[Phrase] = ()
    row: Sequence[str | None] = ()
    face_down: range = range(0)  # After the row.
    aside: Sequence[str | None] = ()
    columns: Sequence[Sequence[str]] = ()


class Kind:
    """A game. A subclass gives its name and title, and overrides the defaults that do not fit."""

    name: str
    title: Phrase
    refusals: Mapping[str, Phrase] = {}  # By rule. No two games may word one rule differently.
    options: Mapping[str, OptionWording] = {}
    presets: Mapping[str, Phrase] = {}
    events: Mapping[str, Phrase] = {}  # By type, as a moderator reads them.
    rules_page: Page | None = None
    schemas = Schemas()  # For the API's documents. By default they allow anything.
    statistics: Mapping[str, Statistic] = {}
    is_rated = False
    ladders: Sequence[str] = ()  # The ratings that it has beside the main one.

    @property
    def rules(self) -> Rules[Any]:
        """The newest version. A game that has begun keeps its own, in `Table.rules`."""
        return RULES[self.name]

    @property
    def bots(self) -> Bots | None:
        """Bots, hints and reviews. A game may have none."""
        return BOTS.get(self.name)

    @property
    def quoted_title(self) -> Phrase:
        """The title as it stands inside a sentence."""
        return Phrase(self.title.en, f"«{self.title.ru}»")

    @property
    def match_seats(self) -> int | None:
        """The size of quick match's table: the first that the rules list for company, if any."""
        return next((count for count in self.rules.seat_counts if count > 1), None)

    @property
    def fewer_seats(self) -> int | None:
        """A smaller table for those who wait for quick match's in vain, if the rules have one."""
        usual = self.match_seats or 0
        return max((count for count in self.rules.seat_counts if 1 < count < usual), default=None)

    def unused_options(self, seats: int) -> Collection[str]:
        """Those that do not apply at a table of this size."""
        return ()

    def table_options(self, options: Json, seats: int) -> Json:
        """Every option's value at such a table. Raises `Invalid` where two of them clash."""
        # Left as chosen, unused ones would be listed as house rules that are not in force.
        unused = self.unused_options(seats)
        return options | {o.name: o.default for o in self.rules.options if o.name in unused}

    def winners(self, result: Json) -> list[int]:
        """The seats that won, given the data of `game_finished`."""
        return list(result["winners"])

    def credited(self, result: Json, left: Collection[int]) -> list[int]:
        """The winners whose people get the win: not those whose seat a bot finished."""
        return [seat for seat in self.winners(result) if seat not in left]

    def result(self, result: Json | None, left: Collection[int]) -> Json | None:
        """The result as the API gives it and the statistics count it."""
        if result is None:
            return None
        return result | {"winners": self.winners(result), "credited": self.credited(result, left)}

    def result_of(self, table: Table) -> Json | None:
        left = [number for number, seat in enumerate(table.seats) if seat.counts_as_left]
        return self.result(table.result, left)

    def scores(self, result: Json) -> Sequence[int]:
        """Each seat's one figure in a result or a standing, where more is better."""
        return ()

    def mark(self, result: Json, seat: int, has_left: bool) -> tuple[int, ...]:
        """Something to compare two seats of a finished game by: the greater finished above."""
        if has_left and not self.rules.own_boards:
            return ()
        return seat in self.winners(result), *self.scores(result)[seat : seat + 1]

    def places(self, table: Table) -> dict[int, int]:
        """Each person's place by seat, from 1, if this finished game is rated."""
        return {}

    def is_whole(self, table: Table) -> bool:
        """Whether a finished game went on long enough to tell its players' skill."""
        return table.result is not None and table.result["reason"] != "abandoned"

    def ladder(self, table: Table) -> str:
        """Which of `ladders` a rated game counts on, or "" for the main rating."""
        return ""

    def figures(self, table: Table, read_events: EventReader) -> list[Json]:
        """Each seat's values of `statistics` in a finished game."""
        return [{} for _ in table.seats]

    def concessions(self, read_events: EventReader, seat: int) -> int:
        """How often a person gave up a contract in a rated game. The search for collusion reads
        it beside the figures `contracts`, `rounds` and `best_score`."""
        return 0

    def rematch_options(self, options: Json) -> Json:
        return options

    def sketch_table(self, view: Json) -> Sketch:
        return Sketch()

    def sketch_seat(self, view: Json, seat: int) -> Sketch:
        return Sketch()
