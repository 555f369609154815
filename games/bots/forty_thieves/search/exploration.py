"""Best-first search among the positions that can be reached between two draws."""

import heapq
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.forty_thieves.search.judgement import judge, stock_outlook
from games.bots.forty_thieves.search.position import (
    COLUMNS,
    FOUNDATIONS,
    SIZE,
    WASTE,
    Bytes,
    Moves,
    cards_up,
    lay,
    list_moves,
    settle,
    shift,
)
from games.bots.forty_thieves.weights import Weights
from games.bots.solitaire.compiler import compiled

Words = NDArray[np.int64]

ALL_CARDS = 104
_MOST_MOVES = 48  # Eleven cards, each to a foundation, two columns and a space.
_BRANCHING = 6


class Tree(NamedTuple):
    """Room for one search, by node. The first nodes are its roots, and have no parent."""

    positions: Bytes
    parents: NDArray[np.int32]  # A root holds `-1 - n`, for its place `n` among the starts.
    moves: Moves
    scores: NDArray[np.float64]  # Less the cost of the moves that led there.
    expanded: NDArray[np.int32]  # The nodes in the order in which they were taken up.


class Explored(NamedTuple):
    nodes: int
    expanded: int
    cleared: int  # The node with every card on the foundations, or -1.
    is_complete: bool  # Every position within reach was taken up.


def tree_for(width: int) -> Tree:
    nodes = width * _BRANCHING + _MOST_MOVES
    return Tree(
        np.empty((nodes, SIZE), np.int8),
        np.empty(nodes, np.int32),
        np.empty(nodes, np.int16),
        np.empty(nodes, np.float64),
        np.empty(nodes, np.int32),
    )


@compiled
def draw(positions: Bytes, card: int, autoplay: bool) -> None:
    for number in range(len(positions)):
        lay(positions[number], card, WASTE)
        settle(positions[number], autoplay)


@compiled
def explore(
    tree: Tree, starts: Bytes, stock: Bytes, weights: Weights, autoplay: bool, width: int
) -> Explored:
    """Take up at most `width` positions, the most promising first."""
    positions, parents, moves, scores, expanded = tree
    words, start_words = positions.view(np.int64), starts.view(np.int64)
    room = width * _BRANCHING
    seen = np.zeros(1 << int(math.log2(room + _MOST_MOVES) + 2), np.int64)
    crowds = np.zeros(len(seen), np.int32)
    depths = np.zeros(len(positions), np.int32)
    in_stock, outlook = stock_outlook(stock, weights), stock_outlook(stock, weights)
    choices = np.empty(_MOST_MOVES, np.int16)
    queue = [(0.0, 0) for _ in range(0)]
    nodes, taken, parent, count = 0, 0, -1, len(starts)
    while True:
        for choice in range(count):
            position = positions[nodes]
            if parent < 0:
                _copy(start_words[choice], words[nodes])
                parents[nodes], depths[nodes] = -1 - choice, 0
            else:
                _copy(words[parent], words[nodes])
                parents[nodes], depths[nodes] = parent, depths[parent] + 1
                moves[nodes] = choices[choice]
                shift(position, choices[choice] >> 4, choices[choice] & 15)
                settle(position, autoplay)
            kind = _kind(words[nodes])
            if not _is_new(seen, _fingerprint(words[nodes], kind)):
                continue
            score = judge(position, in_stock, weights, outlook) - weights.move_cost * depths[nodes]
            scores[nodes] = score
            if cards_up(position) == ALL_CARDS:
                return Explored(nodes + 1, taken, nodes, False)
            # Rearrangements of the same cards would otherwise crowd out all that is different.
            crowd = kind & (len(crowds) - 1)
            crowds[crowd] += 1
            heapq.heappush(queue, (weights.crowding * math.log(crowds[crowd]) - score, nodes))
            nodes += 1
        if len(queue) == 0 or taken == width:
            return Explored(nodes, taken, -1, len(queue) == 0 and nodes < room)
        parent = heapq.heappop(queue)[1]
        expanded[taken] = parent
        taken += 1
        count = list_moves(positions[parent], choices) if nodes < room else 0


@compiled
def _copy(source: Words, target: Words) -> None:
    for word in range(SIZE // 8):
        target[word] = source[word]


@compiled
def _kind(words: Words) -> int:
    """A hash of the waste and the foundations."""
    kind = _mixed(_mixed(words[FOUNDATIONS // 8] >> 32) + words[FOUNDATIONS // 8 + 1])
    for word in range(2 * WASTE, 2 * WASTE + 8):
        kind = _mixed(kind + words[word])
    return kind


@compiled
def _fingerprint(words: Words, kind: int) -> int:
    """A hash of the whole position, in which the order of the columns does not count."""
    for column in range(COLUMNS):
        kind += _mixed(_mixed(words[2 * column]) + words[2 * column + 1])
    return kind


@compiled
def _mixed(word: int) -> int:
    word = (word ^ (word >> 31 & 0x1FFFFFFFF)) * 0x7FB5D329728EA185
    return word ^ (word >> 32 & 0xFFFFFFFF)


@compiled
def _is_new(seen: Words, fingerprint: int) -> bool:
    """Add to an open-addressed set, in which 0 is a free slot."""
    slot = fingerprint >> 1 & (len(seen) - 1)
    while seen[slot]:
        if seen[slot] == fingerprint | 1:
            return False
        slot = (slot + 1) & (len(seen) - 1)
    seen[slot] = fingerprint | 1
    return True
