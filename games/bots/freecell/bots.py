"""What the server asks of FreeCell's players."""

from collections.abc import Callable, Sequence

from clubcore.phrases import Phrase
from games.bots.freecell import habits, reasons, solver
from games.bots.freecell.following import board_seen, rest_of_plan
from games.bots.protocol import Hint, Level, Review, Sight
from games.bots.solitaire import words
from games.bots.solitaire.review import Reviewer
from games.bots.solitaire.solutions import Solution
from games.engine.events import Event
from games.engine.freecell import FreeCell
from games.engine.freecell.board import CELLS, FOUNDATIONS, Board, arranged, step_in
from games.engine.freecell.building import DECK
from games.engine.freecell.deals import microsoft_deal
from games.engine.freecell.moves import spelled, step_for
from games.engine.freecell.rules import has_autoplay
from games.engine.protocol import Config
from games.wording.cards import card_name

_INTO_CELL = Phrase("{card} into a free cell", "положить {card} в ячейку")


class FreeCellBots:
    searching_levels: frozenset[Level] = frozenset({"master"})

    def move(self, sight: Sight, level: Level) -> str:
        line = _winning_line(sight) if level == "master" else None
        positions = habits.POSITIONS.get(level, habits.POSITIONS["club"])
        line = line or rest_of_plan(sight, lambda board: habits.plan(board.piles, positions))
        return line[0] if line else "resign"

    def cautious_move(self, sight: Sight) -> str:
        """The table never asks: when a seat misses its move here, no card moves."""
        return self.move(sight, "novice")

    def hint(self, sight: Sight) -> Hint:
        board = board_seen(sight)
        if line := _winning_line(sight):
            return Hint(line[0], reasons.reason(board, line))
        if solver.solve(board, has_autoplay(sight.options)).verdict == "unknown":
            move = self.move(sight, "club")
            is_hopeless = move == "resign" and "undo" in sight.legal
            return Hint("undo" if is_hopeless else move, reasons.UNKNOWN)
        if "undo" in sight.legal:
            return Hint("undo", reasons.LOST)
        return Hint("resign", reasons.LOST_DEAL)

    def review(
        self, config: Config, events: Sequence[Event], report: Callable[[float], None]
    ) -> Review:
        return _Reviewer(has_autoplay(config.options)).review(config.seats, events, report)

    def warm_up(self) -> None:
        solver.solve(arranged(microsoft_deal(1)), autoplay=False)


def _winning_line(sight: Sight) -> list[str] | None:
    return rest_of_plan(sight, lambda board: solver.solve(board, has_autoplay(sight.options)).line)


class _Reviewer(Reviewer[Board]):
    rules = FreeCell()
    all_cards = len(DECK)

    def __init__(self, autoplay: bool) -> None:
        self._autoplay = autoplay

    def solve(self, board: Board, *, is_probe: bool) -> Solution:
        return solver.solve(board, self._autoplay)

    def move_of(self, event: Event) -> str | None:
        return spelled(step_in(event.data)) if event.type == "card_moved" else None

    def describe(self, board: Board, move: str) -> Phrase:
        step = step_for(board, move)
        card = board.pile(step.source)[-step.length]
        if step.target in CELLS:
            return _INTO_CELL.fill(card=card_name(card))
        return words.laying(card, None if step.target in FOUNDATIONS else board.pile(step.target))
