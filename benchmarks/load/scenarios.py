"""What is measured. Each scenario prints its figures."""

import asyncio
import time
from argparse import Namespace
from contextlib import AsyncExitStack
from functools import partial
from itertools import product
from typing import cast

import psutil

from benchmarks.load.bots import bots, reviews
from benchmarks.load.costs import costs
from benchmarks.load.crowd import Crowd, crowd, in_turns, percentile
from benchmarks.load.evening import evening
from benchmarks.load.servers import CLUBS, PROXIED, SERVERS, Server
from benchmarks.load.tables import SEATS, ClubTable
from benchmarks.load.tournament import Tournament

TABS = 10  # Idle sockets for each seat.
DAWDLE_SECONDS = 15  # While others are being seated, a table moves just often enough not to miss.


async def flat_out(asked: Namespace) -> None:
    """Every server, with tables that move as fast as they can."""
    starters = {}
    for name in asked.servers or SERVERS:
        starters[name] = SERVERS[name]
        if asked.beside and name in CLUBS:
            starters[f"{name}@{asked.beside}"] = partial(CLUBS[name], commit=asked.beside)
    names = list(starters)
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(start()) for start in starters.values()]
        crowds = [await _seated(stack, server, asked.tables or 30) for server in servers]
        measures = dict(zip(names, await in_turns(crowds, int(asked.seconds or 15)), strict=True))
    rates = {name: measure.moves_a_second for name, measure in measures.items()}
    for name, measure in measures.items():
        print(f"{name:22} {measure}")
    for ours in (name for name in rates if name in CLUBS):
        rivals = [name for name in rates if name not in CLUBS and "@" not in name]
        rivals += [f"{ours}@{asked.beside}"] if asked.beside else []
        ratios = (f"{rates[ours] / rates[name]:.2f} × {name}" for name in rivals)
        print(f"{ours}: {', '.join(ratios)}")


async def paced(asked: Namespace) -> None:
    """A move every 3 s at each table. Then all fall silent within 10 s, and their timers fire."""
    for name in asked.servers or CLUBS:
        with CLUBS[name](CLUB_LIVE_MOVE_SECONDS=20) as server:
            async with crowd(server, pause=DAWDLE_SECONDS) as people:
                await people.seat(asked.tables or 1_000)
                people.pause = 3
                await people.measure(DAWDLE_SECONDS)
                print(f"{name:14} {await people.measure(asked.seconds or 30)}", flush=True)
                for player in people.players:
                    player.cancel()
                await asyncio.sleep(1)
                await _time_out(cast(list[ClubTable], people.tables))


async def idle(asked: Namespace) -> None:
    """Sockets on which nothing happens for over a minute. Their games' memory counts too."""
    for name in asked.servers or CLUBS:
        with CLUBS[name]() as server:
            async with crowd(server, pause=None) as people:
                await people.seat(10)
                before, tables = server.memory, asked.tables or 334
                await people.seat(tables)
                for table in cast(list[ClubTable], people.tables[-tables:]):
                    await table.open_tabs(TABS - 1)
                cpu, seconds = server.cpu_seconds, asked.seconds or 70
                await asyncio.sleep(seconds)
                wires = [wire for table in people.tables for wire in table.wires]
                print(
                    f"{name:14} {len(wires)} sockets, {sum(not w.is_open for w in wires)} dropped, "
                    f"{(server.memory - before) / (tables * SEATS * TABS) / 1000:.1f} KB each, "
                    f"{(server.cpu_seconds - cpu) / seconds:.0%} of a core"
                )


async def growth(asked: Namespace) -> None:
    """CPU for each move with ten times the tables, and with ten times the stored games."""
    tables = asked.tables or 30
    for name in asked.servers or CLUBS:
        async with AsyncExitStack() as stack:
            small, large = (stack.enter_context(CLUBS[name]()) for _ in range(2))
            sizes = [(small, tables), (large, 10 * tables), (large, tables)]
            crowds = [await _seated(stack, server, count) for server, count in sizes]
            measures = await in_turns(crowds, int(asked.seconds or 10))
        for (server, count), measure in zip(sizes, measures, strict=True):
            stored = tables if server is small else 11 * tables
            print(f"{name:14} {count:4} tables of {stored:4} stored {measure}", flush=True)


async def soak(asked: Namespace) -> None:
    """Memory while games come and go, far more of them than the process keeps in its cache."""
    for name in asked.servers or CLUBS:
        with CLUBS[name](CLUB_CACHED_GAMES=200) as server:
            began, games = time.monotonic(), 0
            while (elapsed := time.monotonic() - began) < (asked.seconds or 300):
                async with crowd(server, pause=0) as people:
                    await people.seat(asked.tables or 100)
                    await people.measure(10)
                    games += len(people.tables)
                print(f"{name:14} {elapsed:4.0f} s {games:5} games {server.memory / 1e6:6.1f} MB")


async def restart(asked: Namespace) -> None:
    """The club is killed and started again, and all its sockets come back at once."""
    commits = [None, asked.beside] if asked.beside else [None]
    for name, commit in product(asked.servers or ["club-postgres", "club-embedded"], commits):
        with CLUBS[name](commit=commit) as server:
            assert server.club is not None
            async with crowd(server, pause=None) as people:
                began = time.monotonic()
                await people.seat(asked.tables or 1_000)
                seating = (time.monotonic() - began) / len(people.tables)
                server.club.kill()
                server.club.start()
                server.webs[:] = [psutil.Process(server.club.processes[0].pid)]
                began, cpu = time.monotonic(), server.cpu_seconds
                await asyncio.gather(*(cast(ClubTable, t).connect() for t in people.tables))
                print(
                    f"{f'{name}@{commit}' if commit else name:22}"
                    f" a table is seated in {1000 * seating:.0f} ms; "
                    f"{SEATS * len(people.tables)} sockets are back"
                    f" in {time.monotonic() - began:.1f} s,"
                    f" for {server.cpu_seconds - cpu:.1f} s of CPU",
                    flush=True,
                )


async def tour(asked: Namespace) -> None:
    """A tour of 300 is dealt, beside live tables that move every 3 s."""
    for name in asked.servers or ["club-postgres", "club-embedded"]:
        with CLUBS[name]() as server:
            async with crowd(server, pause=3) as people:
                tournament = await Tournament.announced(people.http, 300)
                await people.seat(asked.tables or 100)
                print(f"{name:14} quiet   {await people.measure(10)}")
                dealing = asyncio.create_task(tournament.seconds_to_deal())
                print(f"{name:14} dealing {await people.measure(asked.seconds or 6)}")
                print(f"{name:14} 100 games are dealt in {await dealing:.1f} s", flush=True)


async def processes(asked: Namespace) -> None:
    """CPU for each move behind the shipped proxy, with two web processes against one."""
    for commit in [None, asked.beside] if asked.beside else [None]:
        async with AsyncExitStack() as stack:
            servers = [stack.enter_context(start(commit)) for start in PROXIED.values()]
            crowds = [await _seated(stack, server, asked.tables or 30) for server in servers]
            one, two = await in_turns(crowds, int(asked.seconds or 15))
        for name, measure in zip(PROXIED, (one, two), strict=True):
            print(f"{f'{name}@{commit}' if commit else name:25} {measure}")
        print(f"two processes take {two.cpu_ms / one.cpu_ms:.2f} × the CPU a move", flush=True)


async def _seated(stack: AsyncExitStack, server: Server, tables: int) -> Crowd:
    people = await stack.enter_async_context(crowd(server, pause=0))
    await people.seat(tables)
    return people


async def _time_out(tables: list[ClubTable]) -> None:
    tables = [table for table in tables if not table.is_over]
    began, last_moves = time.monotonic(), []
    for number, table in enumerate(tables):
        await asyncio.sleep(began + 10 * number / len(tables) - time.monotonic())
        last_moves.append(asyncio.create_task(table.move()))
    await asyncio.gather(*last_moves)
    await asyncio.sleep(28)
    fired = [table.lateness for table in tables if table.lateness]
    heard = [1000 * as_heard for _, as_heard in fired]
    print(
        f"{'':14} {len(fired)} of {len(tables)} timers fired,"
        f" {sum(at < 0 for at, _ in fired)} early;"
        f" heard {percentile(heard, 0.5):.0f} ms late at the median,"
        f" {percentile(heard, 0.99):.0f} ms at p99"
    )


SCENARIOS = {
    "flat-out": flat_out,
    "costs": costs,
    "evening": evening,
    "bots": bots,
    "reviews": reviews,
    "paced": paced,
    "idle": idle,
    "growth": growth,
    "processes": processes,
    "soak": soak,
    "restart": restart,
    "tour": tour,
}
