"""What duplicate buys: `python -m benchmarks.duplicate`.

A field of bots, half `club` and half `novice`, plays tournaments on the engine, with the club's
seating and scoring. The same field plays as many deals by places and by duplicate. The figure is
how often a `club` finishes ahead of a `novice`, a shared place counting half.
"""

import argparse
import random
from collections import Counter
from itertools import pairwise, product
from statistics import fmean, stdev

from benchmarks.arena import PLAYERS
from benchmarks.arena_table import RULES, turns
from games.engine.options import resolve
from games.engine.protocol import Config
from games.tournaments import scoring
from games.tournaments.seating import SEATS, seat


def played(levels: list[str], config: Config, seed: int) -> list[list[int]]:
    """Each seat's results, round by round."""
    *_, last = turns(config, seed, [PLAYERS[level] for level in levels])
    columns = zip((0,) * SEATS, *last.after.match.sheet, strict=True)
    return [[after - before for before, after in pairwise(scores)] for scores in columns]


def share_ahead(asked: argparse.Namespace, is_duplicate: bool, chance: random.Random) -> float:
    chosen = {"rounds": asked.rounds, "deal": "duplicate" if is_duplicate else "random"}
    config = Config(SEATS, resolve(RULES.options, {}, chosen))
    level_of = {str(n): (asked.strong, asked.weak)[n % 2] for n in range(asked.players)}
    points: Counter[str] = Counter()
    scores: Counter[str] = Counter()
    earlier: list[list[str]] = []
    for _ in range(asked.tours):
        drawn, shared = chance.sample(list(level_of), len(level_of)), chance.getrandbits(60)
        ranked = sorted(drawn, key=lambda id: (-points[id], -scores[id]))
        tables = [chance.sample(table, SEATS) for table in seat(ranked, earlier, [])]
        earlier += tables
        results = [
            played(
                [level_of[id] for id in table],
                config,
                shared if is_duplicate else chance.getrandbits(60),
            )
            for table in tables
        ]
        won = (scoring.by_duplicate if is_duplicate else scoring.by_places)(results)
        for seats in map(zip, tables, won, results):
            for id, own, rounds in seats:
                points[id] += own
                scores[id] += sum(rounds)
    marks = [(points[id], scores[id]) for id in level_of]
    return fmean(((a > b) + (a >= b)) / 2 for a, b in product(marks[::2], marks[1::2]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=12, choices=range(6, 301, 6), metavar="N")
    parser.add_argument("--tours", type=int, default=3)
    parser.add_argument("--rounds", type=int, default=6, choices=(3, 6, 12))
    parser.add_argument("--tournaments", type=int, default=200)
    parser.add_argument("--strong", default="club", choices=PLAYERS)
    parser.add_argument("--weak", default="novice", choices=PLAYERS)
    asked = parser.parse_args()
    for name in ("places", "duplicate"):
        chance = random.Random(1)
        shares = [share_ahead(asked, name == "duplicate", chance) for _ in range(asked.tournaments)]
        margin = 1.96 * stdev(shares) / len(shares) ** 0.5
        print(f"{name:10} the stronger is ahead in {fmean(shares):.1%} ± {margin:.1%}", flush=True)


if __name__ == "__main__":
    main()
