"""What one player's coming and going costs, with few and with many online.

`python -m benchmarks.online` runs two embedded clubs, with 500 and with 5,000 members who each
hold a socket to `/ws/v1/me`. In turns, it measures each server's CPU at rest, while one more member
comes and goes, and while they ask who is online.
"""

import argparse
import asyncio
import resource
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from pathlib import Path

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from tests.support.callers import Caller, ok
from tests.support.club import Club

ROUNDS = 15
TIMES = 100
_MAKE_MEMBERS = "from accounts.models import Player; Player.objects.update(guest=False)"


class Crowd:
    def __init__(self, club: Club, size: int) -> None:
        club.checks_contract = False
        self._server = psutil.Process(club.processes[0].pid)
        self._url = f"{club.url.replace('http', 'ws')}/ws/v1/me"
        self._one, *self._others = club.guests(size + 1)
        club.manage("shell", "-c", _MAKE_MEMBERS, check=True)
        self._listeners: list[asyncio.Task[None]] = []
        self.heard = 0

    async def gather(self) -> None:
        for start in range(0, len(self._others), 10):
            sockets = await asyncio.gather(*map(self._enter, self._others[start : start + 10]))
            self._listeners += [asyncio.create_task(self._listen(one)) for one in sockets]

    async def come_and_go(self) -> None:
        await (await self._enter(self._one)).close()

    async def ask(self) -> None:
        answer = ok(await asyncio.to_thread(self._one.get, "/online"))
        assert answer["count"] >= len(self._others)

    async def cost(self, deed: Callable[[], Awaitable[None]]) -> tuple[float, float]:
        """Gives a deed's CPU milliseconds beyond the server's rest, and its share at rest."""
        used, began = self._cpu(), time.monotonic()
        for _ in range(TIMES):
            await deed()
        busy, took = self._cpu() - used, time.monotonic() - began
        await asyncio.sleep(took)
        resting = self._cpu() - used - busy
        return 1000 * (busy - resting) / TIMES, resting / took

    def _cpu(self) -> float:
        return float(sum(self._server.cpu_times()[:2]))

    async def _enter(self, person: Caller) -> ClientConnection:
        socket = await connect(
            self._url, additional_headers=person.headers, proxy=None, open_timeout=120
        )
        await socket.recv()
        return socket

    async def _listen(self, socket: ClientConnection) -> None:
        async for _ in socket:
            self.heard += 1


async def measure(crowds: dict[int, Crowd]) -> None:
    for crowd in crowds.values():
        await crowd.gather()
    for name in ("come_and_go", "ask"):
        costs: dict[int, list[tuple[float, float]]] = {size: [] for size in crowds}
        for _ in range(ROUNDS):
            for size, crowd in crowds.items():
                costs[size].append(await crowd.cost(getattr(crowd, name)))
        for size, rounds in costs.items():
            cpu, rest = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{name:12} {size:5} online: {cpu:5.1f} ms of CPU, {rest:.0%} of a core at rest, "
                f"{crowds[size].heard} messages to the others"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[500, 5_000])
    sizes = parser.parse_args().sizes
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in sizes]
        clubs = [stack.enter_context(Club(folder)) for folder in folders]
        uvloop.run(measure({n: Crowd(club, n) for n, club in zip(sizes, clubs, strict=True)}))


if __name__ == "__main__":
    main()
