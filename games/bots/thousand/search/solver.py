"""Play with all cards open: the declarer against the defenders, who work together.

Alpha-beta with a null window, which only asks "does the take reach this goal?", and a
transposition table of bounds on what the declarer can still get.
"""

import numpy as np

from games.bots.thousand.cardsets import PACK, SUITS, Cards, count, highest, married, points, tops
from games.bots.thousand.habits import usual_move
from games.bots.thousand.position import (
    DECLARER,
    Position,
    Three,
    after,
    banked,
    marriages_worth,
    moves,
)
from games.bots.thousand.search.compiling import Ints, compiled, kernel

MOST = 520  # No take is higher.
_SLOTS = 4093
_NODES_LEFT = _SLOTS, 0  # The table's spare row holds the budget.
_KEY, _AT_LEAST, _AT_MOST = range(3)


def solve(
    deals: Ints, position: Position, first_moves: Ints, floor: int, ceiling: int, nodes: int
) -> Ints:
    """The declarer's take after each first move, clipped to floor and ceiling.

    There is a row for each deal, from the first on, that was finished within so many nodes.
    """
    takes = np.empty((len(deals), len(first_moves)), np.int64)
    table = np.empty((_SLOTS + 1, 3), np.int64)
    table[_NODES_LEFT] = nodes
    return takes[: _solve(deals, position, first_moves, floor, ceiling, table, takes)]


@kernel
def _solve(
    deals: Ints,
    position: Position,
    first_moves: Ints,
    floor: int,
    ceiling: int,
    table: Ints,
    takes: Ints,
) -> int:
    for row in range(len(deals)):
        hands = deals[row, 0], deals[row, 1], deals[row, 2] if position.players == 3 else 0
        discarded = banked(deals[row, 3], position)
        for slot in range(_SLOTS):
            table[slot, _KEY] = -1
        for column in range(len(first_moves)):
            child = after(position, first_moves[column])
            low, high = floor, ceiling
            while low < high:
                goal = (low + high + 1) // 2
                if _reaches(hands, child, goal - discarded, table):
                    low = goal
                else:
                    high = goal - 1
            takes[row, column] = low
        if table[_NODES_LEFT] < 0:
            return row
    return len(deals)


@kernel
def _reaches(hands: Three, position: Position, goal: int, table: Ints) -> bool:
    need = goal - position.takes[DECLARER]
    table[_NODES_LEFT] -= 1
    if need <= 0 or table[_NODES_LEFT] < 0:
        return True
    in_play = (hands[0] | hands[1] | hands[2]) & ~position.gone
    marriable = position.marriable | position.marriable_later
    at_stake = PACK & ~position.gone if position.players == 2 and in_play else in_play
    at_least, at_most = 0, points(at_stake | position.trick)
    at_most += marriages_worth(married(hands[DECLARER] & in_play) & marriable)
    key = position.gone | position.trump << 24 | position.turn << 48
    slot, remembered = key % _SLOTS, position.trick == 0 and count(in_play) > 3
    if remembered and table[slot, _KEY] == key:
        at_least, at_most = table[slot, _AT_LEAST], table[slot, _AT_MOST]
    elif not position.trick and position.turn == DECLARER:
        at_least = _cashable(hands[0] & in_play, hands[1] & in_play, hands[2] & in_play, position)
    if need <= at_least or need > at_most:
        return need <= at_least

    hand, wanted = hands[position.turn] & in_play, position.turn == DECLARER
    untried, move = moves(hand, position), usual_move(hand, in_play & ~hand, position)
    while move and _reaches(hands, after(position, move), goal, table) != wanted:
        untried ^= move
        move = highest(untried)
    reached = (move != 0) == wanted

    if remembered:
        table[slot, _KEY] = key
        table[slot, _AT_LEAST] = need if reached else at_least
        table[slot, _AT_MOST] = at_most if reached else need - 1
    return reached


@compiled
def _cashable(hand: Cards, left: Cards, right: Cards, position: Position) -> int:
    """Points that the declarer is sure of, just by leading winners, trumps first."""
    sure = 0
    for suit in SUITS:
        winners, longest = (
            tops(hand & suit, left | right),
            max(count(left & suit), count(right & suit)),
        )
        if count(winners) >= longest:
            sure |= suit & (hand | left | right)
        elif suit == position.trump:
            return points(winners)
        else:
            sure |= winners
    return points(hand | left | right if hand & ~sure == 0 else sure)
