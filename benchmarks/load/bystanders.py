"""The people of an ordinary evening, and what they feel."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import aiohttp
import httpx
import orjson

from benchmarks.load.people import Person, new_address, seated
from benchmarks.load.servers import Server
from benchmarks.load.tables import ClubTable
from benchmarks.load.wire import Wire

PAUSE_SECONDS = 3
WITH_BOTS, BY_DAYS, BY_REST, SPECTATORS, TALKERS, IN_THE_LOBBY = 15, 12, 10, 50, 5, 10


@dataclass
class Felt:
    """Times are in seconds. A move that was refused counts until it has gone through."""

    live_moves: list[float] = field(default_factory=list)
    rest_moves: list[float] = field(default_factory=list)
    lobby: list[float] = field(default_factory=list)
    refusals: Counter[int] = field(default_factory=Counter)
    outages: int = 0  # Answers that say that the database or the clocks are away.
    most_memory: int = 0


class Bystanders:
    def __init__(self, server: Server, http: aiohttp.ClientSession) -> None:
        self.server, self.http = server, http
        self.felt = Felt()
        self.tasks: list[asyncio.Task[None]] = []
        self._begun: dict[object, float] = {}
        self._chance = random.Random(1)
        self._ushers = httpx.AsyncClient(
            base_url=server.urls[0],
            timeout=120,
            trust_env=False,
            event_hooks={"request": [_from_a_new_address]},
        )
        self._tables: list[ClubTable] = []
        self._spectators: list[Wire] = []

    @property
    def longest_wait(self) -> float:
        """Of those who are waiting for an answer now."""
        return time.monotonic() - min(self._begun.values(), default=time.monotonic())

    async def gather(self, live_tables: int, can_talk: bool) -> None:
        for number in range(live_tables):
            self._tables.append(await self._live_table())
            self._every(PAUSE_SECONDS, partial(self._move_by_socket, number))
        for number in range(WITH_BOTS):
            await self._rest_table(1, bots=["club", "master" if number % 5 == 0 else "club"])
        for _ in range(BY_DAYS):
            await self._rest_table(3, pace="async")
        for number in range(BY_REST):
            game_id, people = await self._rest_table(3)
            if can_talk and number < TALKERS:
                self._every(10, partial(self._say, people[0], game_id))
            url = f"{self.server.urls[0].replace('http', 'ws')}/ws/v1/games/{game_id}"
            for _ in range(SPECTATORS // BY_REST):
                self._spectators.append(await Wire.open(url, lambda *_: None))
        for _ in range(IN_THE_LOBBY):
            self._every(5, partial(self._look_at_the_lobby, await Person.guest(self.http)))
        self._every(1, self._check_health)
        self._every(0.1, self._weigh)

    async def leave(self) -> None:
        for task in self.tasks:
            task.cancel()
        for closing in (*self._tables, *self._spectators):
            closing.close()
        await self._ushers.aclose()

    def _every(self, period: float, act: Callable[[], Awaitable[None]]) -> None:
        async def keep_on(due: float) -> None:
            while True:
                await asyncio.sleep(due - time.monotonic())
                self._begun[act] = time.monotonic()
                await act()
                del self._begun[act]
                due = max(due + period, time.monotonic())

        self._start(keep_on(time.monotonic() + period * self._chance.random()))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self.tasks.append(asyncio.create_task(work))

    async def _live_table(self) -> ClubTable:
        table = ClubTable(self._ushers, self.server.urls)
        await table.sit_down()
        return table

    async def _move_by_socket(self, number: int) -> None:
        if self._tables[number].is_over:
            self._tables[number].close()
            self._tables[number] = await self._live_table()
        table, felt, sent = self._tables[number], self.felt, time.perf_counter()
        turn = table.turn
        while True:
            try:
                await table.move()
                break
            except RuntimeError as refusal:
                felt.refusals[503] += 1
                felt.outages += "database" in str(refusal)
                table.turn = turn
        felt.live_moves.append(time.perf_counter() - sent)

    async def _rest_table(self, count: int, **wish: Any) -> tuple[str, list[Person]]:
        people = [await Person.guest(self.http) for _ in range(count)]
        game_id = await seated(people, **wish)
        to_act = 0
        seats = {(await one.get(f"/games/{game_id}"))["you"]: one for one in people}

        async def move() -> None:
            nonlocal to_act
            person = seats.get(to_act, people[0])
            game = await self._ask(person, "GET", f"/games/{game_id}")
            if game["legal"]:
                body = {"move": game["legal"][0], "id": str(game["seq"])}
                felt, sent = self.felt, time.perf_counter()
                game = (await self._ask(person, "POST", f"/games/{game_id}/moves", body))["game"]
                felt.rest_moves.append(time.perf_counter() - sent)
            to_act = next(iter(game["to_act"]), 0)

        self._every(PAUSE_SECONDS, move)
        return game_id, people

    async def _say(self, person: Person, game_id: str) -> None:
        await self._ask(person, "POST", f"/games/{game_id}/talk", {"phrase": "hello"})

    async def _look_at_the_lobby(self, person: Person) -> None:
        felt, sent = self.felt, time.perf_counter()
        await self._ask(person, "GET", "/lobby")
        felt.lobby.append(time.perf_counter() - sent)

    async def _check_health(self) -> None:
        felt = self.felt
        async with self.http.get("/healthz?strict") as answer:
            felt.outages += answer.status != 200

    async def _weigh(self) -> None:
        self.felt.most_memory = max(self.felt.most_memory, self.server.memory)

    async def _ask(self, person: Person, method: str, path: str, body: Any = None) -> Any:
        felt = self.felt
        while (answer := await person.call(method, path, body)).status in (0, 429, 503):
            felt.refusals[answer.status] += 1
            felt.outages += b"database" in answer.body
            await asyncio.sleep(answer.retry_after)
        if answer.status >= 300:
            raise RuntimeError(f"{method} {path}: {answer.body.decode()}")
        return orjson.loads(answer.body)


async def _from_a_new_address(request: httpx.Request) -> None:
    request.headers["X-Forwarded-For"] = new_address()
