"""Proof that a board is dead, though its cards may still go round."""

from games.engine.freecell.board import FOUNDATIONS, Board, layout, shifted
from games.engine.freecell.moves import steps

# Every view asks, so a proof that needs more positions than this is given up.
MOST_POSITIONS = 12


def is_stuck(board: Board) -> bool:
    """Whether no run of moves frees a cell, empties a column or sends a card up."""
    if not _is_full(board):
        return False
    seen, reached = {layout(board)}, [board]
    for position in reached:
        for step in steps(position):
            following = Board(shifted(position.piles, step))
            if step.target in FOUNDATIONS or not _is_full(following):
                return False
            if layout(following) not in seen:
                seen.add(layout(following))
                reached.append(following)
        if len(reached) > MOST_POSITIONS:
            return False
    return True


def _is_full(board: Board) -> bool:
    return all(board.cells) and all(board.tableau)
