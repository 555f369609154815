"""A table's state, which is immutable and made from its events alone."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from games.engine.events import Json, Millis
from games.engine.protocol import Config, Rules, Viewer
from games.engine.shuffle import Shuffler

Pace = Literal["live", "async", "relaxed"]
Status = Literal["waiting", "playing", "finished"]
Presence = Literal["here", "disconnected", "left"]
BotSpeed = Literal["slow", "normal", "fast", "instant"]
Span = tuple[Millis, Millis]

TABLE_VERSION = 2  # Of the table's own rules, which docs/events.md compares.
# For a game with any of these terms, which a release that knows only version 2 must not play.
ORGANISED_VERSION, ORGANISED_TERMS = 3, ("tournament", "tour", "overtime_ms", "shares_deal")


class Terms(NamedTuple):
    """The data of the first event. A field added later needs a default, for the older games."""

    id: str
    kind: str
    rules_version: int
    pace: Pace
    seats: int
    bots: list[str]
    options: Json
    seed: str
    seed_hash: str
    bot_pause_ms: Millis
    waiting_ms: Millis
    idle_ms: Millis
    max_events: int
    move_ms: Millis | None = None
    window_ms: Millis | None = None
    last_call_ms: Millis | None = None
    setup: Json | None = None
    hints: bool = False
    invite: str | None = None
    min_authority: int | None = None
    takes_entropy: bool = True
    sealed_until: str | None = None  # A daily deal keeps its secrets until its day is over.
    table_version: int = 1
    invited: list[str] | None = None  # Players for whom seats are kept.
    rematch_of: str | None = None
    members_only: bool = False
    tournament: str | None = None  # Its game is played to the end, whoever goes.
    tour: int | None = None
    overtime_ms: Millis | None = None  # So long after the start, bots play out every seat.
    shares_deal: bool = False  # Other tables have these cards, so nobody may watch until it opens.

    @property
    def private(self) -> bool:
        return self.invite is not None

    @property
    def practice(self) -> bool:
        return self.hints or self.setup is not None

    @property
    def config(self) -> Config:
        return Config(self.seats, self.options, self.setup)


class Preferences(NamedTuple):
    """How a player likes the game to go. The others are not shown these."""

    play_forced: bool = False
    bot_speed: BotSpeed = "normal"  # It counts only against bots alone.

    @classmethod
    def of(cls, data: Json) -> "Preferences":
        return cls(**{name: data[name] for name in cls._fields if name in data})

    def departures(self) -> Json:
        """Those that are not the default, which is all that an event holds."""
        return {n: value for n, value in self._asdict().items() if value != self._field_defaults[n]}


class Seat(NamedTuple):
    player: str | None = None
    bot: str | None = None
    entropy: str = ""
    presence: Presence = "here"
    presence_since: Millis = 0
    extended_until: Millis = 0  # The deadline that an outage granted for this turn.
    # `evolve` sets the next four together, after each move.
    misses: int = 0  # In a row.
    moves: int = 0  # Those that the player made.
    moved_seq: int = 0
    moved_at: Millis = 0
    has_come: bool = True  # False from a start in the player's absence until they first look.
    absences: int = 0  # How often the player has lost the connection, left, or set preferences.
    holidays: tuple[Span, ...] = ()
    preferences: Preferences = Preferences()
    all_moves: int = 0  # Whoever made them.
    bot_moves: int = 0
    is_relieved: bool = False  # In overtime, through no fault of its player.

    @property
    def is_expected(self) -> bool:
        """Whether the game began without this player, and still waits for them."""
        return not self.has_come and self.presence == "disconnected"

    def holiday_until(self, now: Millis) -> Millis | None:
        return next((until for _, until in self.holidays[-1:] if until > now), None)

    @property
    def is_free(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def is_played_by_bot(self) -> bool:
        return self.bot is not None or self.presence == "left" or self.is_relieved

    @property
    def is_much_missed(self) -> bool:
        """Whether a bot has made over a third of the moves in this person's place."""
        return self.player is not None and 3 * self.bot_moves > self.all_moves

    @property
    def counts_as_left(self) -> bool:
        """For a finished game's results, which coming back for the last rounds does not mend."""
        return self.presence == "left" or self.is_much_missed


class Table(NamedTuple):
    # `evolve` sets these five for nearly every event, and copies the rest as one slice.
    seq: int
    at: Millis
    game: Any
    seats: tuple[Seat, ...]
    moved_at: Millis

    terms: Terms
    rules: Rules[Any]
    shuffler: Shuffler
    created_at: Millis
    status: Status = "waiting"
    started_at: Millis | None = None
    closes_at: Millis | None = None  # Of a waiting table, or of a race on its last stretch.
    result: Json | None = None
    kept: tuple[str, ...] = ()  # The invited who have yet to answer.
    barred: tuple[str, ...] = ()  # Those whom the host has removed.
    comings: int = 0  # Events of coming and going, which use up none of `max_events`.

    @property
    def id(self) -> str:
        return self.terms.id

    @property
    def to_act(self) -> Sequence[int]:
        return self.rules.to_act(self.game) if self.status == "playing" else ()

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_free]

    @property
    def named(self) -> list[str]:
        """Everybody whose name the table shows."""
        return [*self.players, *self.kept]

    @property
    def kept_seats(self) -> dict[int, str]:
        return dict(zip(self.free_seats, self.kept, strict=False)) if self.kept else {}

    @property
    def has_open_seat(self) -> bool:
        return len(self.free_seats) > len(self.kept)

    @property
    def is_deserted(self) -> bool:
        return all(seat.player is None or seat.presence == "left" for seat in self.seats)

    @property
    def waits_for_its_player(self) -> bool:
        """Whether one person plays, with bots or alone, and so keeps nobody waiting."""
        is_alone = self.status == "playing" and len(self.players) == 1
        return is_alone and self.terms.table_version >= 2 and self.terms.tournament is None

    def forced_move(self, number: int) -> str | None:
        """The move that the club is to make for a player who has no choice, and wishes that."""
        seat = self.seats[number]
        if not seat.preferences.play_forced or seat.is_played_by_bot or number not in self.to_act:
            return None
        return self.rules.forced_move(self.game, number)

    def kept_for(self, ids: Collection[str]) -> str | None:
        return next((id for id in self.kept if id in ids), None)

    def seat_of(self, ids: Collection[str]) -> int | None:
        """A person has several ids once guests are merged into their account."""
        for number, seat in enumerate(self.seats):
            if seat.player in ids:
                return number
        return None

    def view(self, viewer: Viewer) -> Json:
        return self.rules.view(self.game, viewer)
