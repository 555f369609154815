"""FreeCell's solver and bots on Microsoft's deals: `python -m benchmarks.freecell [FIRST LAST]`."""

import statistics
import sys
import time

from games.bots.freecell import FreeCellBots, solver
from games.bots.protocol import LEVELS, Level
from games.engine.freecell.board import arranged
from games.engine.freecell.deals import microsoft_deal
from tests.support.freecell import Game

UNWINNABLE = 11_982
BOTS_DEALS = 100


def timed(number: int) -> tuple[solver.Solution, float]:
    began = time.perf_counter()
    solution = solver.attempt(arranged(microsoft_deal(number)), autoplay=False)
    return solution, (time.perf_counter() - began) * 1000


def played_by(level: Level, number: int) -> tuple[int, int]:
    """Gives the cards that a bot sends up, and its moves."""
    game, bots = Game(number), FreeCellBots()
    while (sight := game.sight()).legal:
        game.play(bots.move(sight, level))
    return sight.view["cards"], sight.view["moves"]


def main(first: int = 1, last: int = 1_000) -> None:
    FreeCellBots().warm_up()
    solutions, times = zip(*map(timed, range(first, last + 1)), strict=True)
    lengths = [len(solution.line) for solution in solutions if solution.line]
    print(f"won {len(lengths)} of {len(solutions)}, in {statistics.median(lengths):.0f} moves")
    print(f"ms: median {statistics.median(times):.1f}, longest {max(times):.0f}")
    solution, took = timed(UNWINNABLE)
    print(f"deal {UNWINNABLE}: {solution.verdict} in {took:.0f} ms")
    for level in LEVELS:
        games = [played_by(level, number) for number in range(first, first + BOTS_DEALS)]
        cleared = [moves for cards, moves in games if cards == 52]
        mean = statistics.mean(cleared or [0])
        print(f"{level}: cleared {len(cleared)} of {BOTS_DEALS}, in {mean:.0f} moves")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
