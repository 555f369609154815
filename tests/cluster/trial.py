"""The fault test: a crowd plays while a plan of faults is carried out, and then the promises are
checked. `python -m tests.cluster.trial` runs a long one. The seed fixes the faults and the
clients' choices, but not the deals or the timing."""

import argparse
import asyncio
import math
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import nullcontext, suppress
from itertools import chain, cycle, takewhile
from pathlib import Path
from random import Random

import uvloop

from tests.cluster import faults, promises, visits
from tests.cluster.crowd import BRISK, USUAL, Crowd
from tests.support import services
from tests.support.cluster import NEEDS, PATIENCE, WORKERS, Cluster, is_installed
from tests.support.waiting import eventually

SETTINGS = {
    "CLUB_LIVE_MOVE_SECONDS": 6,
    "CLUB_LIVE_WINDOW_SECONDS": 20,
    "CLUB_COMPLAINT_SLA_SECONDS": 3,
    "CLUB_TOURNAMENT_BREAK_SECONDS": 1,
    "CLUB_LOG_LEVEL": "info",
}
# As shipped: a player whose socket is told to wait its turn could not meet the short ones.
BESIDE_CROWDS = {"CLUB_LIVE_MOVE_SECONDS": 30, "CLUB_LIVE_WINDOW_SECONDS": 60}
_UNDER_WAY = """SELECT FROM moderation_complaint WHERE NOT overdue
    UNION ALL SELECT FROM tournaments_tournament WHERE due_at < now() + interval '2 s'"""
_EVENTS = "SELECT type, count(*) FROM games_event WHERE game_id = ANY(%s) GROUP BY type"


class Trial:
    def __init__(self, cluster, seed, manner=USUAL):
        self.cluster = cluster
        self.crowd = Crowd(cluster, seed, manner)
        self.visited = {}  # The statuses that each crowd of visitors got.
        self.saboteur = faults.Saboteur(cluster, self.crowd, Random(seed))
        self.recoveries = defaultdict(list)

    @property
    def games(self):
        return sorted({chair.game_id for chair in self.crowd.chairs})

    def run(self, plan, tables, moves=None, with_visitors=False):
        """Returns, for each promise that was broken, how.

        With `moves`, the plan is carried out whole, and then again until so many are acknowledged.
        """
        appointed = self.cluster.manage("make_moderator", "Senior", input="a long pass phrase\n")
        assert appointed.returncode == 0, appointed.stderr
        if moves:
            plan = chain(plan, takewhile(lambda _: self.crowd.acks < moves, cycle(plan)))
        alone = nullcontext(lambda: None)
        with visits.beside(self.cluster, self.visited) if with_visitors else alone as send_home:
            began = time.monotonic()
            uvloop.run(self._play_through(plan, tables, send_home))
            self.seconds = time.monotonic() - began
        eventually(lambda: not self.cluster.rows(_UNDER_WAY), PATIENCE, "the last escalations")
        self.cluster.wait_until_well()
        with self.cluster.reading():
            found = {promise.__name__: list(promise(self)) for promise in promises.ALL}
        return {name: breaches for name, breaches in found.items() if breaches}

    def figures(self):
        events = dict(self.cluster.rows(_EVENTS, self.games))
        yield f"{len(self.games)} games, {self.crowd.acks} acknowledged moves"
        yield f"{self.crowd.acks / self.seconds:.0f} moves a second over {self.seconds:.0f} s"
        yield f"{self.crowd.told_to_wait} times a player was told that the club is busy"
        for crowd, statuses in self.visited.items():
            yield f"{crowd}: " + ", ".join(f"{n} × {got}" for got, n in sorted(statuses.items()))
        yield f"{sum(events.values())} events, {len(self.crowd.complaints)} complaints"
        yield f"{sum(len(chair.said) for chair in self.crowd.chairs)} lines of talk"
        yield f"{sum(chair.sockets - 1 for chair in self.crowd.chairs)} sockets opened again"
        for type in ("clock_resumed", "move_missed", "seat_left"):
            yield f"{events.get(type, 0)} {type}"
        if waits := self.saboteur.refusals:
            median, longest = 1000 * statistics.median(waits), 1000 * max(waits)
            yield f"{len(waits)} answers of 503: median {median:.0f} ms, longest {longest:.0f} ms"
        for fault, seconds in sorted(self.recoveries.items()):
            yield f"{fault} {len(seconds)} times: whole again within {max(seconds):.1f} s"

    async def _play_through(self, plan, tables, send_home):
        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(self.crowd.play(tables))
            await asyncio.to_thread(self._sabotage, plan)
            send_home()
            with suppress(TimeoutError):  # The promises will tell which games did not finish.
                await asyncio.wait_for(playing, PATIENCE)

    def _sabotage(self, plan):
        for fault, seconds in plan:
            self.saboteur.wait_for_moves()
            told = f"{fault} for {seconds:.0f} s, after {self.crowd.acks} moves"
            print(time.strftime("%X"), told, flush=True)
            self.recoveries[fault].append(self.saboteur.commit(fault, seconds))
        self.crowd.is_leaving, self.crowd.pause = True, 0
        self.cluster.wait_until_well(WORKERS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3, help="how often each fault comes")
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--fault", action="append", metavar="NAME=SECONDS", help="only these")
    parser.add_argument("--longest", type=float, default=math.inf, help="a fault's most seconds")
    parser.add_argument("--moves", type=int, help="go on with the faults until so many are made")
    parser.add_argument("--brisk", action="store_true", help="no pauses, long races, less talk")
    parser.add_argument("--crowds", action="store_true", help="beside crowds of visitors")
    parser.add_argument("--pgbouncer", action="store_true", help="behind it, in transaction mode")
    asked = parser.parse_args()
    if asked.pgbouncer and not services.PgBouncer.program:
        parser.error("this needs PgBouncer: apt-get install pgbouncer")
    named = [fault.split("=") for fault in asked.fault or ()]
    plan = [(name, float(seconds)) for name, seconds in named]
    folder = Path(tempfile.mkdtemp(prefix="cardclub-faults-"))
    print(f"The logs are in {folder}")
    plan = plan or faults.long_plan(asked.seed, asked.rounds, asked.longest)
    settings = SETTINGS | (BESIDE_CROWDS if asked.crowds else {})
    with Cluster(folder, pgbouncer=asked.pgbouncer, **settings) as cluster:
        trial = Trial(cluster, asked.seed, BRISK if asked.brisk else USUAL)
        broken = trial.run(plan, asked.tables, asked.moves, asked.crowds)
        print(*trial.figures(), sep="\n")
    for promise, breaches in broken.items():
        print(f"BROKEN {promise}, {len(breaches)} times:", *breaches[:3], sep="\n  ")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main() if is_installed() else NEEDS)
