"""How a strong player plays a card at a glance: a small network, taught by self-play.

It sees what `habits` sees. Each trait of a move picks a row of weights; the rows are added up,
and what is above zero is weighed by a last row. The result is the move's liking: a move is made
in proportion to e to that power. `benchmarks/arena_training.py` makes the weights.
"""

import math
from functools import cache
from pathlib import Path

import numpy as np

from games.bots.thousand.cardsets import (
    ACES,
    COUPLES,
    QUEENS,
    TENS,
    Cards,
    above,
    count,
    highest,
    lowest,
    married,
    place,
    points,
    suit_of,
    tops,
)
from games.bots.thousand.habits import usual_move
from games.bots.thousand.position import Moves, Position, beating, card_of, moves
from games.bots.thousand.search.compiling import compiled
from games.bots.thousand.search.vectors import Weights, weighed_sum

FILE = Path(__file__).with_suffix(".npy")
# How many values each trait takes, in the order of `of_hand` and then of `of_move`.
_SIZES = (1, 22, 50, 36, 40, 36, 36, 64, 72, 48, 24, 32, 108, 48, 12)
_STARTS = tuple(sum(_SIZES[:trait]) for trait in range(len(_SIZES)))
_ROWS_A_ROLE = sum(_SIZES)
ROWS = (
    13 * _ROWS_A_ROLE
)  # A role is a player and a place in the trick: nine for three, four for two.

Rows = tuple[int, ...]


@cache
def learnt() -> Weights:
    """Kernels take these as an argument, so no cache of compiled code can hold old ones."""
    return np.ascontiguousarray(np.load(FILE), np.float32)


@compiled
def best_move(hand: Cards, out: Cards, position: Position, weights: Weights) -> Moves:
    allowed = moves(hand, position)
    if count(allowed) == 1:
        return allowed
    usual, shared = usual_move(hand, out, position), of_hand(hand, out, position)
    chosen, most = 0, -math.inf
    while allowed:
        move = lowest(allowed)
        allowed ^= move
        liking = weighed_sum(weights, shared + of_move(move, usual, hand, out, position))
        if liking > most:
            chosen, most = move, liking
    return chosen


@compiled
def chance_of(
    made: Moves, usual: Moves, hand: Cards, out: Cards, position: Position, weights: Weights
) -> float:
    """How likely instinct is to make this move."""
    allowed, shared = moves(hand, position), of_hand(hand, out, position)
    own = weighed_sum(weights, shared + of_move(made, usual, hand, out, position))
    odds, others = 1.0, allowed & ~made
    while others:
        move = lowest(others)
        others ^= move
        liking = weighed_sum(weights, shared + of_move(move, usual, hand, out, position))
        odds += math.exp(min(liking - own, 50))
    return 1 / odds


@compiled
def of_hand(hand: Cards, out: Cards, position: Position) -> Rows:
    """The row that weighs the sum, and the rows of the traits that all moves share."""
    first, me = _first_row(position), position.turn
    high, held = tops(hand, out), married(hand) & position.marriable_later
    trumps = 5 * min(count(hand & position.trump), 4) + min(count(out & position.trump), 4)
    feared = count(married(out) & QUEENS)
    return (
        first,
        first + _STARTS[1] + 2 * count(hand) + (position.takers >> me & 1),
        first + _STARTS[2] + 2 * trumps + (high & position.trump != 0),
        first + _STARTS[3] + 6 * min(count(high), 5) + min(count(hand & ~high), 5),
        first + _STARTS[4] + 8 * _best_marriage(held) + 4 * (count(held) > 2) + min(feared, 3),
        first
        + _STARTS[5]
        + 6 * min(points(position.trick) // 4, 5)
        + min(position.takes[0] // 35, 5),
    )


@compiled
def of_move(move: Moves, usual: Moves, hand: Cards, out: Cards, position: Position) -> Rows:
    """The rows of a move's own traits."""
    card, first = card_of(move), _first_row(position)
    suit, rank, higher = suit_of(card), place(card) % 6, above(card)
    mine, theirs, rest = hand & suit, out & suit, hand & suit & ~card
    is_trump, takes = card & position.trump != 0, _takes_over(card, position)
    wedding = 2 if move != card else int(card & married(hand) & position.marriable_later != 0)
    marriage = 6 * rank + 2 * wedding + is_trump
    rivals = 4 * min(count(theirs & higher), 3) + min(count(theirs & ~higher), 3)
    length = 4 * rivals + min(count(rest), 3)
    winners = count(mine & above(highest(theirs))) if theirs else count(mine)
    run = 12 * rank + 4 * min(count(mine & higher), 2) + min(winners, 3)
    honours = 12 * _honours(rest) + 3 * _honours(theirs) + min(count(rest), 2)
    couple = (count(mine & COUPLES) == 2) + 2 * (count(theirs & COUPLES) == 2)
    couples = 6 * (place(card) // 6) + 2 * couple + (card & COUPLES != 0)
    after_me, before_me = (
        position.voids[(position.turn + 1) % 3],
        position.voids[(position.turn + 2) % 3],
    )
    led, trumps_out = position.led or suit, out & position.trump
    voids = 16 * is_trump + 8 * (after_me & led != 0) + 4 * (before_me & led != 0)
    voids += 2 * (trumps_out & ~after_me != 0) + (trumps_out & ~before_me != 0)
    answer = 0 if card & led else 1 + is_trump
    trick = 18 * rank + 6 * answer + 3 * takes + position.winner
    threats = count(out & above(card if takes else position.best))
    danger = 16 * min(threats, 2) + 4 * min(count(out & led), 3) + 2 * takes + (trumps_out != 0)
    return (
        first + _STARTS[6] + marriage,
        first + _STARTS[7] + length,
        first + _STARTS[8] + run,
        first + _STARTS[9] + honours,
        first + _STARTS[10] + couples,
        first + _STARTS[11] + voids,
        first + _STARTS[12] + trick,
        first + _STARTS[13] + danger,
        first + _STARTS[14] + 2 * rank + (move == usual),
    )


@compiled
def _first_row(position: Position) -> int:
    role = position.players * position.turn + count(position.trick)
    return (role + 9 * (position.players == 2)) * _ROWS_A_ROLE


@compiled
def _takes_over(card: Cards, position: Position) -> bool:
    return position.trick == 0 or card & beating(position) != 0


@compiled
def _honours(suited: Cards) -> int:
    return 2 * (suited & ACES != 0) + (suited & TENS != 0)


@compiled
def _best_marriage(held: Cards) -> int:
    """0 for none, and otherwise the suit from 1. Four aces count as hearts."""
    return place(held) // 6 + 1 if held else 0
