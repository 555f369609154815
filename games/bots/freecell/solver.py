"""The solver. Nothing is hidden, so it finds a win, or proves that there is none."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.bots.solitaire.solutions import Solution
from games.engine.cards import Card
from games.engine.freecell.board import CELLS, COLUMNS, Board, Step
from games.engine.freecell.moves import needless_step, played, spelled
from games.engine.solitaire.foundations import Pile


class Attempt(NamedTuple):
    room: int  # In positions.
    # A position's cost: for each move made, card left, cell and column in use, card above a
    # lower one, break in a run, card above one that is wanted, and low card at a column's base.
    weights: tuple[int, ...]


# Most deals fall to the first. The second looks elsewhere, and the last can run a board dry.
ATTEMPTS = (
    Attempt(20_000, (5, 4, 8, 6, 6, 4, 3, 2)),
    Attempt(50_000, (1, 6, 8, 8, 6, 2, 4, 0)),
    Attempt(600_000, (2, 4, 8, 6, 6, 4, 3, 2)),
)


def solve(board: Board, autoplay: bool) -> Solution:
    """A line has been replayed through the engine, and `lost` means that all was tried."""
    return _solve(board.piles, autoplay)


def attempt(board: Board, autoplay: bool, attempts: Sequence[Attempt] = ATTEMPTS) -> Solution:
    from games.bots.freecell.search import best_first, position  # They load numba.

    for room, weights in attempts:
        found, _ = best_first.search(position.packed(board), weights, room)
        if isinstance(found, list):
            return Solution("winnable", _spelled_out(board, found, autoplay))
        if found == best_first.LOST:
            return Solution("lost")
    return Solution("unknown")


@lru_cache(maxsize=1024)
def _solve(piles: tuple[Pile, ...], autoplay: bool) -> Solution:
    return attempt(Board(piles), autoplay)


def _spelled_out(board: Board, codes: list[int], autoplay: bool) -> list[str]:
    """Spells the search's moves, and between them those that it takes for granted."""
    line, left = [], codes[::-1]
    while not board.is_cleared:
        step = needless_step(board) or _step(board, left.pop())
        line.append(spelled(step))
        board = played(board, line[-1], autoplay)
    return line


def _step(board: Board, code: int) -> Step:
    from games.bots.freecell.search.position import CARDS, CELL, HOME, SPACE

    card, under = CARDS[code >> 6], code & 63
    source = _place_of(board, card)
    length = len(board.pile(source)) - board.pile(source).index(card)
    if under == HOME:
        return Step(source, "f0")
    if under in (CELL, SPACE):
        places = CELLS if under == CELL else COLUMNS
        return Step(source, next(place for place in places if not board.pile(place)), length)
    return Step(source, _place_of(board, CARDS[under]), length)


def _place_of(board: Board, card: Card) -> str:
    return next(place for place in (*COLUMNS, *CELLS) if card in board.pile(place))
