"""What every game's rules provide. The table adds seats, presence and clocks around them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from games.engine.events import Event, Json
from games.engine.options import Option, Presets
from games.engine.shuffle import Shuffler

State = TypeVar("State")


class Config(NamedTuple):
    """What the first event fixes. An option that it lacks is newer than the game: the default."""

    seats: int
    options: Json
    setup: Json | None = None


class Viewer(NamedTuple):
    seat: int | None  # None for a spectator.
    sees_all: bool = False  # The game is over, and its secrets are open.


class Rules(Protocol[State]):
    """States are immutable. Reading one works after any event, also in the middle of a move."""

    kind: str
    version: int  # Raised when a recorded move would be decided otherwise.
    seat_counts: tuple[int, ...]  # The first is the default.
    options: tuple[Option, ...]
    presets: Presets
    # Each seat plays a board of its own, all at once: nobody moves for one that missed or left.
    own_boards: bool

    def read_setup(self, setup: Json, seats: int, options: Json) -> Json:
        """A practice game's setup in canonical form. Raises `Invalid`, whatever JSON it is."""

    def read_move(self, text: str) -> str:
        """A move in canonical spelling. Raises `Invalid`."""

    def initial(self, config: Config) -> State:
        """The state before the first deal, when nobody is to act."""

    def begin(self, state: State, shuffler: Shuffler) -> list[Event]:
        """The first deal."""

    def decide(self, state: State, seat: int, move: str, shuffler: Shuffler) -> list[Event]:
        """All that follows from a canonical move by a seat that is to act. Raises `IllegalMove`."""

    def withdraw(self, state: State, seat: int) -> list[Event]:
        """End a seat's own board as it stands. Nothing, where the seat has none in play."""

    def evolve(self, state: State, event: Event) -> State:
        """Apply a fact. Never refuses, and leans on the event's data rather than on a rule."""

    def to_act(self, state: State) -> Sequence[int]: ...

    def legal(self, state: State, seat: int) -> list[str]:
        """Every move that `decide` accepts; none for a seat that is not to act."""

    def forced_move(self, state: State, seat: int) -> str | None:
        """The move that the club may make for a seat that has no choice, if its player wishes."""

    def is_bidding(self, state: State) -> bool:
        """Whether the next move answers a bid, and so needs no pause to be followed."""

    def view(self, state: State, viewer: Viewer) -> Json:
        """`common_view | own_view`. Its size is bounded. Read only: it shares the state's parts."""

    def common_view(self, state: State) -> Json:
        """What every viewer sees. It is built once for all who watch a move."""

    def own_view(self, state: State, viewer: Viewer) -> Json:
        """The keys of a view that depend on who is looking."""

    def redact(self, config: Config, event: Event, seat: int | None) -> Json:
        """The part of an event's data that a seat, or a spectator, gets while secrets hold."""

    def is_closing(self, state: State) -> bool:
        """Whether the seats still playing are on their last stretch of time."""

    def outcome(self, state: State) -> Json | None:
        """`{reason, winners, ...}` once the rules have ended the game. All of it is public."""

    def standing(self, state: State) -> Json:
        """`{winners, ...}` as things stand, for a game that is cut short. Public too."""
