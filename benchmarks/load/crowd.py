"""Many tables at play on one server, and what was measured of them."""

import asyncio
import random
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import httpx

from benchmarks.load.servers import Server
from benchmarks.load.tables import Table


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Measure(NamedTuple):
    moves_a_second: float
    cpu_ms: float  # Of the web processes, for each move.
    median_ms: float  # From sending a move until the last seat has it.
    p99_ms: float

    def __str__(self) -> str:
        return (
            f"{self.moves_a_second:6.0f} moves/s  {self.cpu_ms:5.2f} ms CPU a move  "
            f"latency {self.median_ms:6.1f} ms median, {self.p99_ms:6.1f} ms p99"
        )


class Crowd:
    """`pause` is the time between two moves at a table; None keeps the tables still."""

    def __init__(self, server: Server, http: httpx.AsyncClient, pause: float | None) -> None:
        self.server, self.http, self.pause = server, http, pause
        self.tables: list[Table] = []
        self.players: list[asyncio.Task[None]] = []
        self._latencies: list[float] = []
        self._chance = random.Random(1)
        self._may_move = asyncio.Event()
        if pause:
            self._may_move.set()

    async def seat(self, count: int) -> None:
        """Tables that keep a person's pace start at once; the others only while measured."""
        unseated = iter(range(count))

        async def usher() -> None:
            for _ in unseated:
                self.tables.append(await self._new_table())
                if len(self.tables) % 500 == 0:
                    print(f"{len(self.tables)} tables are seated", file=sys.stderr)
                if self.pause:
                    self._start()

        await asyncio.gather(*(usher() for _ in range(3)))
        while self.pause == 0 and len(self.players) < len(self.tables):
            self._start()

    async def measure(self, seconds: float) -> Measure:
        self._latencies = []
        self._may_move.set()
        began, cpu = time.perf_counter(), self.server.cpu_seconds
        while not self._latencies:  # A slow server gets longer, rather than no figure.
            stopped, _ = await asyncio.wait(
                self.players, timeout=seconds, return_when="FIRST_COMPLETED"
            )
            for player in stopped:
                player.result()
        if not self.pause:
            self._may_move.clear()
        moves, latencies = len(self._latencies), [1000 * t for t in self._latencies]
        return Measure(
            moves / (time.perf_counter() - began),
            1000 * (self.server.cpu_seconds - cpu) / moves,
            percentile(latencies, 0.5),
            percentile(latencies, 0.99),
        )

    def _start(self) -> None:
        self.players.append(asyncio.create_task(self._play(len(self.players))))

    async def _new_table(self) -> Table:
        table = self.server.table(self.http, self.server.urls)
        await table.sit_down()
        return table

    async def _play(self, number: int) -> None:
        due = time.perf_counter() + self._chance.random() * (self.pause or 0)
        while True:
            if self.pause:
                await asyncio.sleep(due - time.perf_counter())
                due += self.pause
            await self._may_move.wait()
            if self.tables[number].is_over:
                self.tables[number].close()
                self.tables[number] = await self._new_table()
            sent = time.perf_counter()
            await self.tables[number].move()
            self._latencies.append(time.perf_counter() - sent)


@asynccontextmanager
async def crowd(server: Server, pause: float | None) -> AsyncIterator[Crowd]:
    async with httpx.AsyncClient(base_url=server.urls[0], timeout=60, trust_env=False) as http:
        gathered = Crowd(server, http, pause)
        try:
            yield gathered
        finally:
            for player in gathered.players:
                player.cancel()
            for table in gathered.tables:
                table.close()


async def in_turns(crowds: list[Crowd], rounds: int) -> list[Measure]:
    """Each crowd plays for a second in turn, so that all meet the same moods of the machine.
    The median of each figure; the first round only warms up."""
    stretches: list[list[Measure]] = [[] for _ in crowds]
    for _ in range(rounds + 1):
        for measured, people in zip(stretches, crowds, strict=True):
            measured.append(await people.measure(1))
            await asyncio.sleep(0.25)  # The moves in flight are answered.
    return [Measure(*map(statistics.median, zip(*own[1:], strict=True))) for own in stretches]
