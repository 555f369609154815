"""The benchmark's crowds of visitors beside the fault test: each in turn, round and round.

They have a process of their own, so that the players do not wait for them in the test's.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import cycle

import uvloop

from benchmarks.load.people import new_session
from benchmarks.load.visitors import CROWDS, Visitors
from tests.support.data import ROOT

TURNS = ("record-20", "hints", "long-replay", "exports", "sign-ins", "replays", "sockets")
TURN_SECONDS = 8


@contextmanager
def beside(cluster, visited):
    """Enters once their games are made. On leaving, fills `visited` with each crowd's statuses."""
    began = time.monotonic()
    with subprocess.Popen(
        [sys.executable, "-m", __name__, cluster.url],
        env=os.environ | {"SSL_CERT_FILE": str(cluster.certificate)},
        cwd=ROOT,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout.readline(), "the visitors' games could not be made"
            print(f"The visitors' games were made in {time.monotonic() - began:.0f} s", flush=True)
            yield
            assert process.poll() is None, "the visitors' process has failed"
        finally:
            process.kill()
        for crowd, statuses in map(json.loads, process.stdout):
            visited.setdefault(crowd, Counter()).update(dict(statuses))


async def _visit(url):
    async with new_session(url) as http:
        visitors = Visitors(http, url)
        await visitors.prepare()
        print("ready", flush=True)
        for crowd in cycle(TURNS):
            visitors.statuses.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(CROWDS[crowd](visitors), TURN_SECONDS)
            print(json.dumps([crowd, list(visitors.statuses.items())]), flush=True)


if __name__ == "__main__":
    uvloop.run(_visit(sys.argv[1]))
