"""The solver, which knows the stock."""

from collections.abc import Sequence

from games.bots.forty_thieves.lines import spelled_out
from games.bots.solitaire.solutions import Solution
from games.engine.forty_thieves.board import Board

__all__ = ["WIDTHS", "Solution", "solve"]

# Positions taken up between two draws, in each attempt. Most deals fall to the first.
WIDTHS = (100, 600, 3000, 15000)


def solve(board: Board, autoplay: bool, widths: Sequence[int] = WIDTHS) -> Solution:
    """A line has been replayed through the engine, and `lost` means that all was tried."""
    from games.bots.forty_thieves.search.beam import sweep  # Loads numba.

    for width in widths:
        found = sweep(board, autoplay, width)
        if found.moves is not None:
            line, end = spelled_out(board, found.moves, autoplay)
            if not end.is_cleared:
                raise RuntimeError(f"the search and the engine disagree on {line}")
            return Solution("winnable", line)
        if found.is_complete:
            return Solution("lost")
    return Solution("unknown")
