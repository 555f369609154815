"""The rules of racing: one deal, and a board of it for each seat. One seat is a solo game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from games.engine.events import Event, Json
from games.engine.options import Presets
from games.engine.protocol import Config, Viewer

Ending = Literal["cleared", "resigned", "withdrawn"]


class Progress(Protocol):
    """What a race needs to know of a board."""

    @property
    def cards(self) -> int: ...

    @property
    def moves(self) -> int: ...

    @property
    def is_cleared(self) -> bool: ...

    @property
    def ending(self) -> Ending | None: ...


B = TypeVar("B", bound=Progress)


class State(NamedTuple, Generic[B]):
    config: Config
    boards: tuple[B, ...]
    is_dealt: bool = False


class Solitaire(ABC, Generic[B]):
    """The part of `Rules` that is the same for every solitaire. A game adds its own board."""

    seat_counts: tuple[int, ...] = (1, 2, 3, 4)
    presets: Presets = {}
    own_boards = True
    empty_board: B

    @abstractmethod
    def dealt(self, deal: Json) -> B:
        """Lay out the data of `cards_dealt`."""

    @abstractmethod
    def after(self, board: B, event: Event) -> B:
        """Apply one of a seat's events to its board."""

    @abstractmethod
    def moves_on(self, board: B) -> list[str]:
        """List the legal moves of a board that has not ended."""

    @abstractmethod
    def common_view(self, state: State[B]) -> Json: ...

    @abstractmethod
    def own_view(self, state: State[B], viewer: Viewer) -> Json: ...

    def initial(self, config: Config) -> State[B]:
        return State(config, (self.empty_board,) * config.seats)

    def forced_move(self, state: State[B], seat: int) -> str | None:
        return None

    def is_bidding(self, state: State[B]) -> bool:
        return False

    def withdraw(self, state: State[B], seat: int) -> list[Event]:
        if seat not in self.to_act(state):
            return []
        return [Event("board_ended", seat, {"reason": "withdrawn"})]

    def evolve(self, state: State[B], event: Event) -> State[B]:
        config, boards, _ = state
        seat = event.seat
        if seat is None:  # Only the deal belongs to no seat.
            return State(config, (self.dealt(event.data),) * config.seats, True)
        changed = list(boards)
        changed[seat] = self.after(boards[seat], event)
        return State(config, tuple(changed), True)

    def to_act(self, state: State[B]) -> Sequence[int]:
        if not state.is_dealt:
            return []
        return [seat for seat, board in enumerate(state.boards) if board.ending is None]

    def legal(self, state: State[B], seat: int) -> list[str]:
        return self.moves_on(state.boards[seat]) if seat in self.to_act(state) else []

    def view(self, state: State[B], viewer: Viewer) -> Json:
        return self.common_view(state) | self.own_view(state, viewer)

    def is_closing(self, state: State[B]) -> bool:
        endings = [board.ending for board in state.boards]
        playing = endings.count(None)
        return 0 < playing < len(endings) and (playing == 1 or "cleared" in endings)

    def outcome(self, state: State[B]) -> Json | None:
        for board in state.boards:
            if board.ending is None:
                return None
        standing = self.standing(state)
        if len(state.boards) > 1:
            return {"reason": "ranked", **standing}
        return {"reason": "won" if standing["winners"] else "resigned", **standing}

    def standing(self, state: State[B]) -> Json:
        return {
            "winners": _winners(state),
            "cards": [board.cards for board in state.boards],
            "moves": [board.moves for board in state.boards],
        }


def _winners(state: State[B]) -> list[int]:
    """Alone, only a cleared board wins. In a race the most cards do, and a tie is shared."""
    if len(state.boards) == 1 or not state.is_dealt:
        return [0] if state.boards[0].is_cleared else []
    marks = [(board.cards, -board.moves if board.is_cleared else 0) for board in state.boards]
    return [seat for seat, mark in enumerate(marks) if mark == max(marks)]
