"""What is measured. Each scenario prints its figures."""

import asyncio
import statistics
import time
from argparse import Namespace
from typing import cast

from benchmarks.load.crowd import Measure, crowd, percentile
from benchmarks.load.servers import CLUBS, SERVERS, Server
from benchmarks.load.tables import SEATS, ClubTable

WARM_UP_SECONDS = 3
PATIENT = {"CLUB_LIVE_MOVE_SECONDS": 3_600}


async def flat_out(asked: Namespace) -> None:
    """Every server, with tables that move as fast as they can. The median of three stretches."""
    rates = {}
    for name in asked.servers or SERVERS:
        with SERVERS[name]() as server:
            measure = await _flat_out(server, asked.tables or 30, asked.seconds or 5)
        rates[name] = measure.moves_a_second
        print(f"{name:14} {measure}", flush=True)
    for ours in (name for name in rates if name in CLUBS):
        ratios = (
            f"{rates[ours] / rates[name]:.2f} × {name}" for name in rates if name not in CLUBS
        )
        print(f"{ours}: {', '.join(ratios)}")


async def paced(asked: Namespace) -> None:
    """A move every 3 s at each table. Then all fall silent within 10 s, and their timers fire."""
    for name in asked.servers or CLUBS:
        with CLUBS[name](CLUB_LIVE_MOVE_SECONDS=20) as server:
            async with crowd(server, pause=3) as people:
                await people.seat(asked.tables or 1_000)
                await people.measure(WARM_UP_SECONDS)
                print(f"{name:14} {await people.measure(asked.seconds or 30)}", flush=True)
                for player in people.players:
                    player.cancel()
                await asyncio.sleep(1)
                await _time_out(cast(list[ClubTable], people.tables))


async def idle(asked: Namespace) -> None:
    """Sockets on which nothing happens for over a minute. Their games' memory counts too."""
    for name in asked.servers or CLUBS:
        with CLUBS[name](**PATIENT) as server:
            async with crowd(server, pause=None) as people:
                await people.seat(10)
                before, tables = server.memory, asked.tables or 3_334
                await people.seat(tables)
                cpu, seconds = server.cpu_seconds, asked.seconds or 70
                await asyncio.sleep(seconds)
                wires = [wire for table in people.tables for wire in table.wires]
                print(
                    f"{name:14} {len(wires)} sockets, {sum(not w.is_open for w in wires)} dropped, "
                    f"{(server.memory - before) / (tables * SEATS) / 1000:.1f} KB each, "
                    f"{(server.cpu_seconds - cpu) / seconds:.0%} of a core"
                )


async def growth(asked: Namespace) -> None:
    """CPU for each move with ten times the tables, and with ten times the stored games."""
    tables, seconds = asked.tables or 30, asked.seconds or 4
    for name in asked.servers or CLUBS:
        with CLUBS[name](**PATIENT) as server:
            few = await _flat_out(server, tables, seconds)
            many = await _flat_out(server, 10 * tables, seconds)
            again = await _flat_out(server, tables, seconds)
        print(f"{name:14} {tables:4} tables          {few}")
        print(f"{name:14} {10 * tables:4} tables          {many}")
        print(f"{name:14} {tables:4} beside {11 * tables} more {again}", flush=True)


async def soak(asked: Namespace) -> None:
    """Memory while games come and go, far more of them than the process keeps in its cache."""
    for name in asked.servers or CLUBS:
        with CLUBS[name](CLUB_CACHED_GAMES=200, **PATIENT) as server:
            began, games = time.monotonic(), 0
            while (elapsed := time.monotonic() - began) < (asked.seconds or 300):
                async with crowd(server, pause=0) as people:
                    await people.seat(asked.tables or 100)
                    await people.measure(10)
                    games += len(people.tables)
                print(f"{name:14} {elapsed:4.0f} s {games:5} games {server.memory / 1e6:6.1f} MB")


async def _flat_out(server: Server, tables: int, seconds: float) -> Measure:
    async with crowd(server, pause=0) as people:
        await people.seat(tables)
        await people.measure(WARM_UP_SECONDS)
        return statistics.median_low([await people.measure(seconds) for _ in range(3)])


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


SCENARIOS = {"flat-out": flat_out, "paced": paced, "idle": idle, "growth": growth, "soak": soak}
