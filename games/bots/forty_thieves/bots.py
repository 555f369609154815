"""What the server asks of Forty Thieves' players."""

from collections.abc import Callable, Sequence

from games.bots.forty_thieves import habits, planner, reasons, review, solver
from games.bots.forty_thieves.sight import board_seen, has_autoplay
from games.bots.protocol import Hint, Level, Review, Sight
from games.engine.events import Event
from games.engine.forty_thieves.board import arranged
from games.engine.forty_thieves.deals import pysol_deal
from games.engine.protocol import Config


class FortyThievesBots:
    searching_levels: frozenset[Level] = frozenset({"master"})

    def move(self, sight: Sight, level: Level) -> str:
        board = board_seen(sight)
        if level == "master":
            return planner.advice(board, has_autoplay(sight.options))[0]
        return habits.club_move(board) if level == "club" else habits.novice_move(board)

    def cautious_move(self, sight: Sight) -> str:
        """The table never asks: when a seat misses its move here, no card moves."""
        return self.move(sight, "club")

    def hint(self, sight: Sight) -> Hint:
        board, autoplay = board_seen(sight), has_autoplay(sight.options)
        line = planner.advice(board, autoplay)
        return Hint(line[0], reasons.reason(board, line, autoplay, "undo" in sight.legal))

    def review(
        self, config: Config, events: Sequence[Event], report: Callable[[float], None]
    ) -> Review:
        return review.review(config, events, report)

    def warm_up(self) -> None:
        solver.solve(arranged(**pysol_deal(1)), autoplay=False, widths=(1,))
