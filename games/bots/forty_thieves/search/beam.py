"""The search that knows the stock: it carries the best positions from each draw to the next."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.forty_thieves.search.exploration import ALL_CARDS, draw, explore, tree_for
from games.bots.forty_thieves.search.position import (
    Moves,
    cards_up,
    code_of,
    packed,
    spelled,
)
from games.bots.forty_thieves.weights import SIGHTED, Taste
from games.engine.forty_thieves.board import Board

_ENDGAME_WIDENING = 4


class Sweep(NamedTuple):
    # A win, without the moves that `settle` makes after each of these.
    moves: list[str] | None
    is_complete: bool  # No position was left out, so that where no win was found there is none.
    cards: int  # How far the most promising position got.


class _Stage(NamedTuple):
    """What is kept of the search between two draws, to trace a line back through it."""

    parents: NDArray[np.int32]
    moves: Moves
    carried: NDArray[np.int32]


def sweep(board: Board, autoplay: bool, width: int, taste: Taste = SIGHTED) -> Sweep:
    stock = np.array([code_of(card) for card in board.stock], np.int8)
    tree, starts = tree_for(width * _ENDGAME_WIDENING), packed(board)[np.newaxis]
    stages, is_complete = [], True
    for drawn in range(len(stock) + 1):
        if drawn:
            draw(starts, int(stock[drawn - 1]), autoplay)
        rest = stock[drawn:]
        allowed = width if len(rest) else width * _ENDGAME_WIDENING
        found = explore(tree, starts, rest, taste.at(len(rest)), autoplay, allowed)
        carried = tree.expanded[: found.expanded].copy()
        nodes = slice(found.nodes)
        stages.append(_Stage(tree.parents[nodes].copy(), tree.moves[nodes].copy(), carried))
        if found.cleared >= 0:
            return Sweep(_traced(stages, found.cleared), False, ALL_CARDS)
        is_complete &= found.is_complete
        starts = tree.positions[carried]
    return Sweep(None, is_complete, cards_up(tree.positions[tree.scores[nodes].argmax()]))


def _traced(stages: list[_Stage], node: int) -> list[str]:
    backwards = []
    for number in reversed(range(len(stages))):
        parents, moves, _ = stages[number]
        while parents[node] >= 0:
            backwards.append(spelled(int(moves[node])))
            node = parents[node]
        if number:
            backwards.append("draw")
            node = stages[number - 1].carried[-1 - parents[node]]
    return backwards[::-1]
