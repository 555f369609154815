"""Teaches the Thousand master's instinct by self-play, from random weights, and saves it.

python -m benchmarks.arena_training

At each decision of a round every legal move is played out, and the network is nudged towards the
moves that ended better. Each player sees only the own hand, and plays for the lead over the rest.
"""

import argparse
import math
import random
from pathlib import Path

import numpy as np

from games.bots.thousand.cardsets import PACK, Cards, count, lowest
from games.bots.thousand.habits import usual_move
from games.bots.thousand.knowledge import house_of, start_of
from games.bots.thousand.position import DECLARER, Position, Three, after, banked, moves
from games.bots.thousand.search import instinct
from games.bots.thousand.search.compiling import Floats, Ints, compiled, kernel
from games.bots.thousand.search.playouts import exchange, limits
from games.bots.thousand.search.vectors import WIDTH, Weights, weighed_sum
from games.bots.thousand.valuation import House, dealt_to
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.talon import LEAST_BID

# The tables that it learns at: options, players, and rounds in each step.
TABLES = (({}, 3, 160), ({"talon": "give"}, 3, 24), ({}, 2, 48))
STEPS = 4000
RATE = 0.01
WARMTH = 4.0, 1.0  # First and last: a move better by so many points is made e times as often.
_BOLT = 30
_MOST_MOVES = 24


def rounds(house: House, n: int, luck: np.random.Generator) -> tuple[Ints, Ints]:
    """Deals at the first lead and their contracts. The hand that would bid most declares."""
    cards = 1 << luck.random((n, 24)).argsort(axis=1)
    cuts = np.cumsum([0, *(dealt_to(player, house) for player in range(3))])
    dealt = np.add.reduceat(cards, cuts, axis=1)
    hands = dealt[:, : house.players]
    whims = luck.normal(0, 20, hands.size).astype(np.int64)
    bids = limits(hands.flatten(), whims, house) + luck.random(hands.size)
    hands[:] = np.take_along_axis(hands, (-bids.reshape(hands.shape)).argsort(axis=1), axis=1)
    swapped = luck.random(n) < (house.players == 3) / 2
    dealt[swapped, 1:3] = dealt[swapped, 2:0:-1]
    deals, safe = exchange(dealt, house)
    return deals, np.maximum(
        safe + luck.choice([0, 5, 10], n), luck.choice([0, 5, 20], n) + LEAST_BID
    )


def train(steps: int, seed: int) -> Weights:
    """Climbs the gradient with Adam, at a rate that falls to nothing."""
    luck = np.random.default_rng(seed)
    weights = luck.normal(0, 0.1, (instinct.ROWS, WIDTH)).astype(np.float32)
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(steps):
        slope, done = np.zeros_like(weights), step / steps
        warmth = WARMTH[0] + done * (WARMTH[1] - WARMTH[0])
        for options, players, n in TABLES:
            house = house_of(HouseRules.of(options, players), players)
            deals, contracts = rounds(house, n, luck)
            dice = int(luck.integers(2**31))
            _add_slope(deals, contracts, start_of(house), warmth, dice, weights, slope)
        drift += 0.1 * (slope - drift)
        spread += max(0.002, 1 / (step + 1)) * (slope * slope - spread)
        weights += RATE * (1 - done) * drift / (np.sqrt(spread) + 1)
        drift[abs(drift) < 1e-9] = 0  # Arithmetic on the tiniest floats is slow.
    weights[~spread.any(axis=1)] = 0  # Never met.
    return weights


@kernel
def _add_slope(
    deals: Ints,
    contracts: Ints,
    start: Position,
    warmth: float,
    seed: int,
    weights: Weights,
    slope: Weights,
) -> None:
    random.seed(seed)
    options = np.zeros(_MOST_MOVES, np.int64)
    chances, gains = np.zeros(_MOST_MOVES), np.zeros(_MOST_MOVES)
    for row in range(len(deals)):
        hands, aside, position = (deals[row, 0], deals[row, 1], deals[row, 2]), deals[row, 3], start
        while hands[position.turn] & ~position.gone:
            me = position.turn
            hand, out = _seen(hands, aside, position)
            allowed, usual = moves(hand, position), usual_move(hand, out, position)
            if count(allowed) == 1:
                position = after(position, allowed)
                continue
            n, shared, total, mean = count(allowed), instinct.of_hand(hand, out, position), 0.0, 0.0
            for i in range(n):
                options[i] = lowest(allowed)
                allowed ^= options[i]
                liking = weighed_sum(
                    weights, shared + instinct.of_move(options[i], usual, hand, out, position)
                )
                end = _played_out(hands, aside, after(position, options[i]), weights)
                gains[i] = _lead(end, aside, contracts[row], me) - warmth * liking
                chances[i] = math.exp(float(liking))
                total, mean = total + chances[i], mean + chances[i] * gains[i]
            for i in range(n):
                rows = shared + instinct.of_move(options[i], usual, hand, out, position)
                _nudge(rows, chances[i] / total * (gains[i] - mean / total), weights, slope)
            position = after(position, options[_pick(chances, n, total)])


@compiled
def _seen(hands: Three, aside: Cards, position: Position) -> tuple[Cards, Cards]:
    hand = hands[position.turn] & ~position.gone
    return hand, PACK & ~(hand | position.gone | (aside if position.turn == DECLARER else 0))


@compiled
def _played_out(hands: Three, aside: Cards, position: Position, weights: Weights) -> Position:
    while hands[position.turn] & ~position.gone:
        hand, out = _seen(hands, aside, position)
        position = after(position, instinct.best_move(hand, out, position, weights))
    return position


@compiled
def _lead(end: Position, aside: Cards, contract: int, me: int) -> float:
    """The contract's edge is blurred, as the network is not told where it lies."""
    lead = 0.0
    for player in range(end.players):
        result = float(end.takes[player]) if end.takers >> player & 1 else -_BOLT
        if player == DECLARER:
            result = contract * math.tanh((end.takes[player] + banked(aside, end) - contract) / 10)
        lead += result if player == me else -result / (end.players - 1)
    return lead


@compiled
def _nudge(rows: instinct.Rows, push: float, weights: Weights, slope: Weights) -> None:
    for unit in range(WIDTH):
        total = 0.0
        for row in rows[1:]:
            total += weights[row, unit]
        if total > 0:
            slope[rows[0], unit] += push * total
            for row in rows[1:]:
                slope[row, unit] += push * weights[rows[0], unit]


@compiled
def _pick(chances: Floats, n: int, total: float) -> int:
    """One move in ten is any at all, so that it also learns what to do after a slip."""
    if random.random() < 0.1:
        return random.randrange(n)
    left = random.random() * total
    for i in range(n):
        left -= chances[i]
        if left <= 0:
            return i
    return n - 1


def main() -> None:
    parser = argparse.ArgumentParser(description="Teach the Thousand master's instinct.")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=instinct.FILE)
    arguments = parser.parse_args()
    if arguments.steps < 1:
        parser.error("--steps must be at least 1")
    np.save(arguments.to, train(arguments.steps, arguments.seed).astype(np.float16))


if __name__ == "__main__":
    main()
