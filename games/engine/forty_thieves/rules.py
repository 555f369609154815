"""The whole game: one deal, and a board of it for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.events import Event, Json
from games.engine.forty_thieves import deals, moves, views
from games.engine.forty_thieves.board import Board, after, arranged
from games.engine.options import Option, Presets
from games.engine.protocol import Config, Viewer
from games.engine.refusals import Invalid
from games.engine.shuffle import Shuffler


class State(NamedTuple):
    config: Config
    boards: tuple[Board, ...]
    is_dealt: bool = False


class FortyThieves:
    kind = "forty_thieves"
    version = 1
    seat_counts: tuple[int, ...] = (1, 2, 3, 4)
    options: tuple[Option, ...] = (
        Option("autoplay", (False, True)),
        Option("deal", ("random", "winnable", "daily")),
    )
    presets: Presets = {}
    own_boards = True

    def read_setup(self, setup: Json, seats: int, options: Json) -> Json:
        if options.get("deal", "random") != "random":
            raise Invalid("thieves_setup_with_deal", deal=options["deal"])
        return deals.read_setup(setup)

    def read_move(self, text: str) -> str:
        return moves.read_move(text)

    def initial(self, config: Config) -> State:
        return State(config, (Board(),) * config.seats)

    def begin(self, state: State, shuffler: Shuffler) -> list[Event]:
        return [Event("cards_dealt", None, deals.deal(state.config.setup, shuffler))]

    def decide(self, state: State, seat: int, move: str, shuffler: Shuffler) -> list[Event]:
        autoplay = state.config.options.get("autoplay", False)
        return moves.decide(state.boards[seat], seat, move, autoplay)

    def withdraw(self, state: State, seat: int) -> list[Event]:
        if seat not in self.to_act(state):
            return []
        return [Event("board_ended", seat, {"reason": "withdrawn"})]

    def evolve(self, state: State, event: Event) -> State:
        config, boards, _ = state
        seat = event.seat
        if seat is None:  # Only the deal belongs to no seat.
            dealt = arranged(event.data["tableau"], event.data["stock"])
            return State(config, (dealt,) * config.seats, True)
        changed = list(boards)
        changed[seat] = after(boards[seat], event)
        return State(config, tuple(changed), True)

    def to_act(self, state: State) -> Sequence[int]:
        if not state.is_dealt:
            return []
        return [seat for seat, board in enumerate(state.boards) if board.ending is None]

    def legal(self, state: State, seat: int) -> list[str]:
        return moves.legal(state.boards[seat]) if seat in self.to_act(state) else []

    def view(self, state: State, viewer: Viewer) -> Json:
        return self.common_view(state) | self.own_view(state, viewer)

    def common_view(self, state: State) -> Json:
        return views.common_view(state.boards)

    def own_view(self, state: State, viewer: Viewer) -> Json:
        return views.own_view(state.config, state.boards, viewer)

    def redact(self, config: Config, event: Event, seat: int | None) -> Json:
        return views.redact(config, event, seat)

    def is_closing(self, state: State) -> bool:
        endings = [board.ending for board in state.boards]
        playing = endings.count(None)
        return 0 < playing < len(endings) and (playing == 1 or "cleared" in endings)

    def outcome(self, state: State) -> Json | None:
        for board in state.boards:
            if board.ending is None:
                return None
        standing = self.standing(state)
        if len(state.boards) > 1:
            return {"reason": "ranked", **standing}
        return {"reason": "won" if standing["winners"] else "resigned", **standing}

    def standing(self, state: State) -> Json:
        return {
            "winners": _winners(state),
            "cards": [board.cards for board in state.boards],
            "moves": [board.moves for board in state.boards],
        }


def _winners(state: State) -> list[int]:
    """Names the winners: alone, a cleared board; in a race, the most cards, a tie shared."""
    if len(state.boards) == 1 or not state.is_dealt:
        return [0] if state.boards[0].is_cleared else []
    marks = [(board.cards, -board.moves if board.is_cleared else 0) for board in state.boards]
    return [seat for seat, mark in enumerate(marks) if mark == max(marks)]
