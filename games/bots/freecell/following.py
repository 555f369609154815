"""Keeps to a plan from move to move. Planning anew each time could go round for ever."""

from collections.abc import Callable

from games.bots.protocol import Sight
from games.engine.freecell.board import FOUNDATIONS, Board, arranged, shifted, step_in
from games.engine.freecell.moves import spelled

_MOST_MOVES_BACK = 40


def board_seen(sight: Sight) -> Board:
    return arranged(sight.view["tableau"], sight.view["cells"], sight.view["foundations"])


def rest_of_plan(sight: Sight, plan: Callable[[Board], list[str] | None]) -> list[str] | None:
    """Gives what is left of the earliest plan that has been kept to since a card last went up.

    Every plan sends a card up, so following one always gets somewhere.
    """
    board = board_seen(sight)
    for earlier, made in _since_a_card_went_up(sight, board):
        if (line := plan(earlier)) is None:
            break
        if line[: len(made)] == made and len(line) > len(made):
            return line[len(made) :]
    return plan(board)


def _since_a_card_went_up(sight: Sight, board: Board) -> list[tuple[Board, list[str]]]:
    """Lists the earlier boards, the oldest first, each with the moves that have followed it."""
    earlier: list[tuple[Board, list[str]]] = []
    made: list[str] = []
    for event in reversed(sight.events[-_MOST_MOVES_BACK:]):
        if event.type != "card_moved" or event.data["to"] in FOUNDATIONS:
            break
        step = step_in(event.data)
        board, made = Board(shifted(board.piles, step.back)), [spelled(step), *made]
        earlier.insert(0, (board, made))
    return earlier
