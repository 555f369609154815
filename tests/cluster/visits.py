"""The benchmark's crowds of visitors beside the fault test: each in turn, round and round.

They have a process of their own, so that the players do not wait for them in the test's.
"""

import asyncio
import json
import logging
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import cycle

import django
import uvloop

from benchmarks.load.people import new_session
from benchmarks.load.visitors import CROWDS, Visitors, _prolonging
from tests.support.data import ROOT

TURNS = ("record-20", "hints", "long-replay", "exports", "sign-ins", "replays", "sockets")
TURN_SECONDS = 8


@contextmanager
def beside(cluster, visited):
    """Enters once their games are made, and gives a function that sends them home. On leaving,
    fills `visited` with each crowd's statuses."""
    began = time.monotonic()
    cluster.manage("warm_up", check=True)  # Or the first hint would compile its search.
    with subprocess.Popen(
        [sys.executable, "-m", __name__, cluster.url],
        env=cluster.environment
        | {
            "SSL_CERT_FILE": str(cluster.certificate),
            "DJANGO_SETTINGS_MODULE": "clubsite.settings",
        },
        cwd=ROOT,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout.readline(), "the visitors' games could not be made"
            print(f"The visitors' games were made in {time.monotonic() - began:.0f} s", flush=True)
            yield process.kill
            assert process.poll() in (None, -signal.SIGKILL), "the visitors' process has failed"
        finally:
            process.kill()
        for crowd, statuses in map(json.loads, process.stdout):
            visited.setdefault(crowd, Counter()).update(dict(statuses))


class _Visitors(Visitors):
    """Their finished games are written in one commit each: playing them would take a minute."""

    async def _table(self, **wish):
        return await super()._table(**{"pace": "async"} | wish)  # Live clocks are short here.

    async def _played_out(self, game, events):
        await asyncio.to_thread(_lengthen, game.id, events - 20)
        return await super()._played_out(game, events)


def _lengthen(game_id, seq):
    from django.db import connection

    from games.engine.table.commands import Move
    from games.engine.table.decide import decide
    from games.log import append, commit, read
    from games.now import now

    table = before = read.load(game_id)
    events = []
    while table.seq < seq:
        seat = table.to_act[0]
        move = _prolonging(table.rules.legal(table.game, seat))
        draft = decide(table, Move((table.seats[seat].player,), move), now())
        table = draft.table
        events += draft.events
    assert append.append(commit.Commit(table, events, before=before))
    connection.close()


async def _visit(url):
    async with new_session(url) as http:
        visitors = _Visitors(http, url)
        await visitors.prepare()
        print("ready", flush=True)
        for crowd in cycle(TURNS):
            visitors.statuses.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(CROWDS[crowd](visitors), TURN_SECONDS)
            print(json.dumps([crowd, list(visitors.statuses.items())]), flush=True)


if __name__ == "__main__":
    django.setup()
    logging.disable(logging.ERROR)  # Of each socket that a fault or the turn's end cuts off.
    uvloop.run(_visit(sys.argv[1]))
