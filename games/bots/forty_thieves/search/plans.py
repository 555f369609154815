"""The search that does not know the stock's order: what is best done before the next draw."""

import numpy as np

from games.bots.forty_thieves.search.exploration import Tree, explore, tree_for
from games.bots.forty_thieves.search.position import (
    FOUNDATIONS,
    HEIGHTS,
    WASTE,
    Bytes,
    code_of,
    packed,
    spelled,
)
from games.bots.forty_thieves.weights import BLIND, Taste
from games.engine.forty_thieves.board import Board

WIDTH = 1200
ENDGAME_WIDTH = 2500


def plan(board: Board, autoplay: bool) -> list[str]:
    """The moves to the best position in reach, without those that `settle` makes after each."""
    width = WIDTH if board.stock else ENDGAME_WIDTH
    tree = tree_for(width)
    unseen = np.array([code_of(card) for card in board.stock], np.int8)
    node = best_node(tree, packed(board), unseen, autoplay, width, BLIND)
    backwards = []
    while node:
        backwards.append(spelled(int(tree.moves[node])))
        node = tree.parents[node]
    return backwards[::-1]


def best_node(
    tree: Tree, start: Bytes, unseen: Bytes, autoplay: bool, width: int, taste: Taste
) -> int:
    """With no fade, the stock's cards count alike in whatever order they are given."""
    weights = taste.at(len(unseen))._replace(stock_fade=1.0)
    found = explore(tree, start[np.newaxis], unseen, weights, autoplay, width)
    if found.cleared >= 0:
        return found.cleared
    scores = tree.scores[: found.nodes]
    if len(unseen):
        return int(scores.argmax())
    # With no draw to prepare for, only a card sent up or taken from the waste is worth a move.
    positions = tree.positions[: found.nodes]
    cards = positions[:, FOUNDATIONS : FOUNDATIONS + 8].sum(axis=1, dtype=np.int64)
    gains = cards - positions[:, HEIGHTS + WASTE]
    return int(np.where(gains > gains[0], scores, -np.inf).argmax())
