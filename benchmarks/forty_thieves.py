"""Forty Thieves: the solver, the hints and the race bots, on PySolFC's deals 1 to 200.

    python -m benchmarks.forty_thieves [solver] [hints] [bots] [--deals N] [--first N]

Every move goes through the engine. Times are CPU times on one core.
"""

import argparse
import gc
import math
import resource
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence

from games.bots.forty_thieves import FortyThievesBots
from games.bots.forty_thieves.solver import solve
from games.bots.protocol import Sight
from games.engine.forty_thieves import FortyThieves
from games.engine.forty_thieves.board import arranged
from games.engine.forty_thieves.deals import pysol_deal
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler

RULES, BOTS = FortyThieves(), FortyThievesBots()
UNUSED_SHUFFLE = Shuffler("00")


def measure_solver(numbers: Sequence[int]) -> None:
    verdicts: Counter[str] = Counter()
    times = []
    for number in numbers:
        board, start = arranged(**pysol_deal(number)), time.process_time()
        verdicts[solve(board, autoplay=False).verdict] += 1
        times.append(time.process_time() - start)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"solver: wins {share(verdicts['winnable'], len(numbers))}, "
        f"proves {verdicts['lost']} lost; {statistics.mean(times):.2f} s a deal, "
        f"{max(times):.2f} s at most; peak memory {megabytes:.0f} MB"
    )


def measure_player(name: str, choose: Callable[[Sight], str], numbers: Sequence[int]) -> None:
    cards, times, view_times = [], [], []
    for number in numbers:
        state = RULES.initial(Config(1, {}, {"pysol": str(number)}))
        state = RULES.evolve(state, *RULES.begin(state, UNUSED_SHUFFLE))
        while RULES.to_act(state):
            start = time.process_time()
            sight = Sight(0, {}, RULES.view(state, Viewer(0)), RULES.legal(state, 0))
            view_times.append(1000 * (time.process_time() - start))
            start = time.process_time()
            move = choose(sight)
            times.append(1000 * (time.process_time() - start))
            for event in RULES.decide(state, 0, move, UNUSED_SHUFFLE):
                state = RULES.evolve(state, event)
        cards.append(state.boards[0].cards)
    print(
        f"{name}: wins {share(cards.count(104), len(cards))}, "
        f"{statistics.mean(cards):.1f} cards on average; a move takes "
        f"{statistics.median(times):.2f} ms at the median, "
        f"{statistics.quantiles(times, n=100)[98]:.1f} ms at the 99th percentile, "
        f"{max(times):.1f} ms at most; the engine's view takes "
        f"{statistics.median(view_times):.3f} ms at the median, {max(view_times):.1f} ms at most"
    )


def share(wins: int, games: int) -> str:
    """With Wilson's 95% interval."""
    z = 1.96
    centre = (wins + z**2 / 2) / (games + z**2)
    spread = z * math.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return f"{wins} of {games}, {wins / games:.1%} ({centre - spread:.1%} to {centre + spread:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["solver", "hints", "bots"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=1)
    given = parser.parse_args()
    numbers = range(given.first, given.first + given.deals)
    start = time.process_time()
    BOTS.warm_up()
    gc.freeze()  # Or a collection of numba's many objects is timed as some unlucky move.
    print(f"compiling or loading the search: {time.process_time() - start:.1f} s")
    if "solver" in given.parts:
        measure_solver(numbers)
    if "hints" in given.parts:
        measure_player("hints and master", lambda sight: BOTS.hint(sight).move, numbers)
    if "bots" in given.parts:
        measure_player("club", lambda sight: BOTS.move(sight, "club"), numbers)
        measure_player("novice", lambda sight: BOTS.move(sight, "novice"), numbers)


if __name__ == "__main__":
    main()
