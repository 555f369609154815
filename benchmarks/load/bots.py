"""How many tables with bots a club keeps, what it does past that, and `master` beside reviews."""

import asyncio
import math
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

import httpx

from benchmarks.load.bot_tables import BotTable, Hall, Heard, SlowTable
from benchmarks.load.costs import Line, WholeClub
from benchmarks.load.crowd import percentile
from benchmarks.load.servers import CLUBS

BOT_PAUSE_SECONDS, THINKING_SECONDS = 0.9, 2.5
LATE_SECONDS = 0.5  # A club keeps its tables while 99 in 100 of the bots' moves are less late.
RUNGS_TO_DOUBLE = 2
SLOW_TABLES, SHORT_CLOCK_SECONDS = 30, 4
WARMING_SECONDS = 3
GAMES_A_GUEST = 10
REVIEWS = MASTER_TABLES = 10


class Rung(NamedTuple):
    tables: int
    moves_a_second: float  # The bots'.
    cpu_ms: float  # Of all the club's processes, for each bot's move and the people's between.
    bots_late: float  # Seconds, at the 99th percentile.
    deadlines_late: float  # The latest.

    def __str__(self) -> str:
        return (
            f"{self.tables:5} tables {self.moves_a_second:5.0f} bots' moves/s"
            f" {self.cpu_ms:5.2f} ms CPU each, {self.bots_late:5.2f} s late at p99;"
            f" deadlines at most {self.deadlines_late:5.2f} s late"
        )


class House:
    """A running club, and the tables that have been seated in it."""

    def __init__(self, label: str, server: WholeClub, hall: Hall) -> None:
        self.label, self.server, self.hall = label, server, hall
        self.tables: list[BotTable] = []
        self.rungs: list[Rung] = []

    async def seat(self, count: int, level: str, kind: type[BotTable] = BotTable) -> list[BotTable]:
        seated = [kind(self.hall) for _ in range(count)]
        parties = (seated[at : at + GAMES_A_GUEST] for at in range(0, count, GAMES_A_GUEST))

        async def usher() -> None:
            line = Line(self.hall.url)
            for party in parties:
                token = self.guest()
                for table in party:
                    await table.sit_down(line, token, level)
            line.close()

        await asyncio.gather(usher(), usher())
        self.tables += seated
        return seated

    def guest(self) -> str:
        assert self.server.club is not None
        return str(self.server.club.http.post("/api/v1/guests").raise_for_status().json()["token"])

    async def climb(self, tables: int, seconds: float) -> Rung:
        """Seats so many in all, lets them play, and waits until the club has caught up."""
        await self.seat(tables - SLOW_TABLES - len(self.tables), "club")
        slow = await self.seat(SLOW_TABLES, "club", SlowTable)  # Anew, since their clocks run.
        for table in self.tables:
            table.start()
        await asyncio.sleep(WARMING_SECONDS)
        heard = self.hall.heard = Heard()
        began, cpu = time.monotonic(), self.server.cpu_seconds
        await asyncio.sleep(seconds)
        moves, cpu = len(heard.bots), self.server.cpu_seconds - cpu
        rate = moves / (time.monotonic() - began)
        for table in self.tables:
            table.stop()
        # What fell due in that time and is heard after it counts as late too.
        await _until(lambda: not any(table.bot_due for table in self.tables), 120)
        del self.tables[-len(slow) :]
        for table in slow:
            table.wire.close()
        late = percentile(heard.bots or [math.inf], 0.99)
        deadlines = max(heard.deadlines, default=math.inf)
        self.rungs.append(Rung(tables, rate, 1000 * cpu / max(moves, 1), late, deadlines))
        return self.rungs[-1]

    @property
    def kept(self) -> int:
        """How many rungs it has climbed, up to the last on which its bots were on time."""
        on_time = (n for n, rung in enumerate(self.rungs, 1) if rung.bots_late < LATE_SECONDS)
        return max(on_time, default=0)

    @property
    def is_measured(self) -> bool:
        return len(self.rungs) >= self.kept + RUNGS_TO_DOUBLE

    def __str__(self) -> str:
        if not self.kept:
            return f"keeps fewer than {self.rungs[0].tables} tables: begin lower, with --tables"
        full, double = self.rungs[self.kept - 1], self.rungs[-1]
        return (
            f"keeps {full.tables} tables; at {double.tables} it does"
            f" {double.moves_a_second / full.moves_a_second:.0%} as much,"
            f" with deadlines at most {double.deadlines_late:.2f} s late"
        )


async def bots(asked: Namespace) -> None:
    """Ever more tables of a person and two `club` bots, up to twice as many as the club keeps."""
    for name in asked.servers or ["club-postgres", "club-embedded"]:
        async with AsyncExitStack() as stack:
            houses = [
                await stack.enter_async_context(
                    _house(name, commit, BOT_PAUSE_SECONDS, THINKING_SECONDS)
                )
                for commit in _commits(asked)
            ]
            while climbing := [house for house in houses if not house.is_measured]:
                for house in climbing:
                    tables = (asked.tables or 300) * 2 ** (len(house.rungs) / RUNGS_TO_DOUBLE)
                    rung = await house.climb(round(tables), asked.seconds or 5)
                    print(f"{house.label:22} {rung}", flush=True)
            for house in houses:
                print(f"{house.label:22} {house}", flush=True)


async def reviews(asked: Namespace) -> None:
    """Tables with `master` bots, alone and then while one guest's ten reviews are made."""
    for name in asked.servers or ["club-postgres", "club-embedded"]:
        for commit in _commits(asked):
            async with _house(name, commit, bot_pause=0, thinking=0) as house:
                await _master_beside_reviews(
                    house, asked.tables or MASTER_TABLES, asked.seconds or 10
                )


async def _master_beside_reviews(house: House, tables: int, seconds: float) -> None:
    assert house.server.club is not None
    house.server.club.manage("warm_up", check=True)
    finished = await house.seat(REVIEWS, "club")
    for table in finished:
        table.start()
    await _until(lambda: all(table.is_over for table in finished), 300)
    house.hall.thinking = THINKING_SECONDS
    for table in await house.seat(tables, "master"):
        table.start()
    await asyncio.sleep(seconds)  # The worker loads the compiled searches.
    headers = {"Authorization": f"Bearer {finished[0].token}"}
    paths = [f"/api/v1/games/{table.id}/review" for table in finished]
    async with httpx.AsyncClient(base_url=house.hall.url, headers=headers, trust_env=False) as http:
        for phase, asked in (("alone", []), ("beside reviews", paths)):
            heard = house.hall.heard = Heard()
            for path in asked:
                (await http.post(path)).raise_for_status()
            await asyncio.sleep(seconds)
            done = sum([(await http.get(path)).json()["status"] == "done" for path in asked])
            late = heard.bots or [math.inf]
            print(
                f"{house.label:22} {phase:14} {len(heard.bots):4} moves of master, late by"
                f" {percentile(late, 0.5):.2f} s at the median and {max(late):.2f} s at most;"
                f" {done} of {len(asked)} reviews done",
                flush=True,
            )


def _commits(asked: Namespace) -> list[str | None]:
    return [None, asked.beside] if asked.beside else [None]


@asynccontextmanager
async def _house(
    name: str, commit: str | None, bot_pause: float, thinking: float
) -> AsyncIterator[House]:
    with CLUBS[name](
        commit=commit,
        CLUB_BOT_PAUSE_SECONDS=bot_pause,
        CLUB_LIVE_MOVE_SECONDS=SHORT_CLOCK_SECONDS,
        CLUB_CACHED_GAMES=20_000,
    ) as server:
        label = f"{name}@{commit}" if commit else name
        house = House(label, WholeClub(*server), Hall(server.urls[0], bot_pause, thinking))
        try:
            yield house
        finally:
            for table in house.tables:
                table.stop()
                table.wire.close()


async def _until(is_so: Callable[[], bool], seconds: float) -> None:
    async with asyncio.timeout(seconds):
        while not is_so():
            await asyncio.sleep(0.1)
