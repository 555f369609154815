"""A best-first search. It leaves no move out, so a search that runs dry is a proof."""

import numpy as np
from numpy.typing import NDArray

from games.bots.freecell.search.position import (
    CELL,
    DECK_SIZE,
    MOST_MOVES,
    NOTHING,
    SPACE,
    Position,
    bears,
    find_moves,
    is_next_up,
    settle,
)
from games.bots.solitaire.compiler import compiled

Numbers = NDArray[np.int32]

LOST, UNKNOWN = -1, -2
_RANKINGS = 4096  # Positions that rank worse than this share the last place in the queue.


def search(start: Position, weights: tuple[int, ...], room: int) -> tuple[list[int] | int, int]:
    """Look for a win among at most `room` positions, and say how many it took.

    Gives the moves without those that `settle` makes, or else `LOST` or `UNKNOWN`.
    """
    size = room + MOST_MOVES
    positions = np.empty((size, DECK_SIZE), np.uint8)
    positions[0] = start
    parents, moves, depths, links = np.empty((4, size), np.int32)
    slots = np.zeros(1 << (2 * size).bit_length(), np.int32)
    queue, found = np.full(_RANKINGS, -1, np.int32), np.empty(MOST_MOVES, np.int32)
    covers = np.empty(NOTHING + 1, np.uint8)
    node, used = _explore(
        positions, parents, moves, depths, links, slots, queue, found, covers,
        np.array(weights, np.int32),
    )  # fmt: skip
    if node < 0:
        return node, used
    backwards = []
    while node:
        backwards.append(int(moves[node]))
        node = parents[node]
    return backwards[::-1], used


@compiled
def _explore(
    positions: Position,
    parents: Numbers,
    moves: Numbers,
    depths: Numbers,
    links: Numbers,
    slots: Numbers,
    queue: Numbers,
    found: Numbers,
    covers: Position,
    weights: Numbers,
) -> tuple[int, int]:
    """Give the node that is cleared, and the number of nodes.

    `queue` holds the newest node of each ranking, and `links` lead from it to the older ones.
    """
    settle(positions[0], covers)
    if _distance(positions[0], covers, weights) == 0:
        return 0, 1
    node, count, best = 0, 1, 0
    depths[0] = 0
    while count + MOST_MOVES <= len(positions):
        for number in range(find_moves(positions[node], covers, found)):
            child = positions[count]
            for card in range(DECK_SIZE):
                child[card] = positions[node, card]
            child[found[number] >> 6] = found[number] & 63
            settle(child, covers)
            if not _is_new(positions, count, slots):
                continue
            parents[count], moves[count], depths[count] = node, found[number], depths[node] + 1
            distance = _distance(child, covers, weights)
            if distance == 0:
                return count, count + 1
            ranking = min(distance + weights[0] * depths[count], _RANKINGS - 1)
            links[count], queue[ranking] = queue[ranking], count
            best, count = min(best, ranking), count + 1
        while queue[best] < 0:
            best += 1
            if best == _RANKINGS:
                return LOST, count
        node = queue[best]
        queue[best] = links[node]
    return UNKNOWN, count


@compiled
def _is_new(positions: Position, node: int, slots: Numbers) -> bool:
    """Enter a node in the table of those seen. Whole positions are compared, never hashes."""
    mixed = 0
    for card in range(DECK_SIZE):
        mixed = (mixed * 1_000_003 + int(positions[node, card])) & 0xFF_FFFF_FFFF
    slot = (mixed ^ mixed >> 20) & (len(slots) - 1)
    while slots[slot]:
        card, other = 0, slots[slot]
        while card < DECK_SIZE and positions[node, card] == positions[other, card]:
            card += 1
        if card == DECK_SIZE:
            return False
        slot = (slot + 1) & (len(slots) - 1)
    slots[slot] = node
    return True


@compiled
def _distance(position: Position, covers: Position, weights: Numbers) -> int:
    """Estimate the work that is left. Only a cleared board has none."""
    _, per_card, per_cell, per_column, per_blocker, per_break, per_cover, per_low_base = weights
    total = 0
    for base in range(DECK_SIZE):
        if position[base] == CELL:
            total += per_card + per_cell
        if position[base] != SPACE:
            continue
        total += per_column + per_low_base * (12 - (base >> 2)) // 4
        card, lowest, wanted = base, base >> 2, 0
        while card != NOTHING:
            total += per_card + per_cover * wanted
            if card >> 2 > lowest:
                total += per_blocker
            if card != base and not bears(int(position[card]), card):
                total += per_break
            lowest = min(lowest, card >> 2)
            wanted += is_next_up(position, card)
            card = int(covers[card])
    return total
