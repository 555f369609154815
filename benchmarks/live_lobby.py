"""What the live lobby costs a server: `python -m benchmarks.live_lobby`.

It opens many sockets to `/ws/v1/me` on a club of its own, with a full list of open tables. Then it
measures the server's CPU while nothing happens, and while tables open five times a second.
"""

import argparse
import asyncio
import resource
import tempfile
import time
from collections.abc import Awaitable
from itertools import cycle
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection, connect

from tests.support.callers import Caller
from tests.support.club import Club

SOCKETS_A_PLAYER = 10
HOSTS = 20
OPEN_TABLES = 60
TABLES_A_SECOND = 5


async def cpu_share(server: psutil.Process, work: Awaitable[object]) -> float:
    used, start = sum(server.cpu_times()[:2]), time.monotonic()
    await work
    return (sum(server.cpu_times()[:2]) - used) / (time.monotonic() - start)


async def measure(club: Club, sockets: int, seconds: int) -> None:
    server, hosts = psutil.Process(club.processes[0].pid), cycle(club.guests(HOSTS))
    for _ in range(OPEN_TABLES):
        next(hosts).create()
    received = 0

    async def enter(person: Caller) -> ClientConnection:
        url = f"{club.url.replace('http', 'ws')}/ws/v1/me"
        socket = await connect(url, additional_headers=person.headers, proxy=None, open_timeout=60)
        await socket.recv()
        return socket

    async def listen(socket: ClientConnection) -> None:
        nonlocal received
        async for _ in socket:
            received += 1

    async def open_tables() -> None:
        for _ in range(seconds * TABLES_A_SECOND):
            pause = asyncio.sleep(1 / TABLES_A_SECOND)
            await asyncio.gather(asyncio.to_thread(next(hosts).create), pause)

    listeners = []
    for person in club.guests(sockets // SOCKETS_A_PLAYER):
        opened = await asyncio.gather(*(enter(person) for _ in range(SOCKETS_A_PLAYER)))
        listeners += [asyncio.create_task(listen(socket)) for socket in opened]
    idle = await cpu_share(server, asyncio.sleep(seconds))
    busy = await cpu_share(server, open_tables())
    alive = sum(not listener.done() for listener in listeners)
    print(f"{alive} of {len(listeners)} sockets open, {received / len(listeners):.1f} updates each")
    print(f"server CPU: {idle:.0%} of a core at rest, {busy:.0%} while tables open")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sockets", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=15)
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as folder, Club(Path(folder)) as club:
        club.checks_contract = False
        asyncio.run(measure(club, arguments.sockets, arguments.seconds))


if __name__ == "__main__":
    main()
