"""The review of a finished game, with the stock in sight."""

from collections.abc import Callable, Sequence

from clubcore.phrases import Phrase
from games.bots.forty_thieves.lines import move_of
from games.bots.forty_thieves.sight import has_autoplay
from games.bots.forty_thieves.solver import WIDTHS, Solution, solve
from games.bots.protocol import Review
from games.bots.solitaire import words
from games.bots.solitaire.review import Reviewer, Turn
from games.engine.events import Event
from games.engine.forty_thieves import FortyThieves
from games.engine.forty_thieves.board import Board
from games.engine.forty_thieves.deals import DECK
from games.engine.protocol import Config

__all__ = ["PROBE_WIDTHS", "Turn", "review"]

PROBE_WIDTHS = WIDTHS[:-1]

_DRAW = Phrase("a draw", "взять карту из колоды")


class _Reviewer(Reviewer[Board]):
    rules = FortyThieves()
    all_cards = len(DECK)

    def __init__(self, autoplay: bool) -> None:
        self._autoplay = autoplay

    def solve(self, board: Board, *, is_probe: bool) -> Solution:
        return solve(board, self._autoplay, PROBE_WIDTHS if is_probe else WIDTHS)

    def move_of(self, event: Event) -> str | None:
        return move_of(event) if event.type in ("card_drawn", "card_moved") else None

    def describe(self, board: Board, move: str) -> Phrase:
        if move == "draw":
            return _DRAW
        source, target = move.split(">")
        return words.laying(board.pile(source)[-1], None if target == "f" else board.pile(target))


def review(config: Config, events: Sequence[Event], report: Callable[[float], None]) -> Review:
    return _Reviewer(has_autoplay(config.options)).review(config.seats, events, report)
