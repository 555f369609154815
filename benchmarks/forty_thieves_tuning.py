"""Tune the weights of the Forty Thieves searches, by an evolution strategy.

    python -m benchmarks.forty_thieves_tuning blind|sighted [--rounds N] [--width N]

It starts from the weights in use and prints better ones. It plays PySolFC's deals from 1,000 up,
so that deals 1 to 200, on which `benchmarks.forty_thieves` reports, stay unseen.
"""

import argparse
import itertools

import numpy as np

from games.bots.forty_thieves.search.beam import sweep
from games.bots.forty_thieves.search.exploration import draw, tree_for
from games.bots.forty_thieves.search.plans import best_node
from games.bots.forty_thieves.search.position import cards_up, code_of, packed
from games.bots.forty_thieves.weights import BLIND, SIGHTED, Taste, Weights
from games.engine.forty_thieves.board import Board, arranged
from games.engine.forty_thieves.deals import pysol_deal

PAIRS = 40
DEALS_A_PAIR = 6
STRIDE = 0.2

PER_RANK = ("waste_lowness", "waste_disorder", "column_disorder", "clean_rank")
SHARES = [name for name in Weights._fields if name.endswith(("_reach", "_fade"))]
NOISE = {
    **dict.fromkeys(Weights._fields, 0.25),
    **dict.fromkeys(PER_RANK, 0.04),
    **dict.fromkeys(SHARES, 0.06),
    "first_space": 0.6,
    "further_space": 0.6,
    "shortness": 0.6,
    "imbalance": 0.12,
    "stock_fade": 0.02,
    "move_cost": 0.0,
}


def play_blind(board: Board, width: int, taste: Taste) -> int:
    """Follow each plan to its end, which is much quicker than asking for a hint a move."""
    tree, position = tree_for(width * 4), packed(board)
    stock = np.array([code_of(card) for card in board.stock], np.int8)
    for drawn, card in enumerate(stock):
        node = best_node(tree, position, stock[drawn:], False, width, taste)
        position = tree.positions[node].copy()
        draw(position[np.newaxis], int(card), False)
    while node := best_node(tree, position, stock[:0], False, width * 4, taste):
        position = tree.positions[node].copy()
    return cards_up(position)


def play_sighted(board: Board, width: int, taste: Taste) -> int:
    return sweep(board, False, width, taste).cards


def taste_of(numbers: np.ndarray) -> Taste:
    bounded = numbers.copy()
    shares = [Weights._fields.index(name) for name in SHARES]
    bounded[:, shares] = bounded[:, shares].clip(0.05, 1.0)
    return Taste(*(Weights(*row) for row in bounded.round(3).tolist()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("search", choices=("blind", "sighted"))
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--width", type=int, default=20)
    parser.add_argument("--first-deal", type=int, default=1000)
    given = parser.parse_args()
    play, taste = (play_blind, BLIND) if given.search == "blind" else (play_sighted, SIGHTED)
    chance = np.random.default_rng(given.first_deal)
    boards = (arranged(**pysol_deal(number)) for number in itertools.count(given.first_deal))
    noise = np.array([NOISE[name] for name in Weights._fields])
    visited = []

    for round_number in range(1, given.rounds + 1):
        centre, pull, results = np.array(taste), np.zeros((2, len(noise))), []
        for _ in range(PAIRS):
            # Mostly the early and the late weight move together.
            nudge = noise * (chance.normal(size=len(noise)) + chance.normal(size=pull.shape)) * 0.7
            rivals = taste_of(centre + nudge), taste_of(centre - nudge)
            for board in itertools.islice(boards, DEALS_A_PAIR):
                ahead, behind = (play(board, given.width, rival) for rival in rivals)
                pull += nudge * (ahead - behind)
                results += [ahead, behind]
        taste = taste_of(centre + STRIDE * pull / (PAIRS * DEALS_A_PAIR))
        won = results.count(104) / len(results)
        print(f"{round_number}: {np.mean(results):.1f} cards, {won:.1%} won", flush=True)
        visited.append(taste)
    # Each round's result is noisy, and their mean is better than the last of them.
    print(taste_of(np.mean(visited[len(visited) // 2 :], axis=0)))


if __name__ == "__main__":
    main()
