"""Crowds that ask for dear things. Each caller stays within the rate limits."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import Any, NamedTuple
from uuid import uuid4

import aiohttp
import orjson

from benchmarks.load.people import Person, seated
from benchmarks.load.rush import rush
from benchmarks.load.wire import Wire

PEOPLE = 50
SOCKETS = 2_000
ENTRANTS = 300
ORDINARY_EVENTS, LONGEST_EVENTS = 600, 20_000


class Game(NamedTuple):
    id: str
    seq: int
    people: list[Person]


class Visitors:
    """`prepare` needs the rate limits off. Each crowd then goes on until it is cancelled."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self.http, self.socket_url = http, f"{url.replace('http', 'ws')}/ws/v1/games"
        self.statuses: Counter[int] = Counter()
        self.password = uuid4().hex
        self._chance = random.Random(1)

    async def prepare(self) -> None:
        regular = await Person.guest(self.http)
        deal = {"pysol": "1"}  # Some deals come to a dead end, and so cannot be drawn out.
        solitaire = Game(await seated([regular], kind="forty_thieves", setup=deal), 0, [regular])
        self.long = await self._played_out(solitaire, LONGEST_EVENTS)
        tables = [
            await self._table(setup={"scores": [-20_000] * 3}) for _ in range(PEOPLE // 3 + 1)
        ]
        self.ordinary = await asyncio.gather(
            *(self._played_out(t, ORDINARY_EVENTS) for t in tables)
        )
        self.names = [f"Visitor {uuid4().hex[:8]}" for _ in range(5)]
        for name in self.names:
            await Person(self.http).post("/accounts", username=name, password=self.password)
        self.learners = [await self._learning(number) for number in range(PEOPLE)]
        self.talkers = [await self._table(pace="async") for _ in range(PEOPLE // 3 + 1)]

    async def read_record(self, times_a_second: int) -> None:
        await self._hammer(f"/games/{self.long.id}/record", times_a_second)

    async def read_replay(self) -> None:
        path = f"/games/{self.long.id}/replay?seq="
        await self._hammer(lambda: f"{path}{self.long.seq - self._chance.randrange(500)}", 20)

    async def step_through_replays(self) -> None:
        async def step(game: Game, person: Person) -> None:
            seqs = count(self._chance.randrange(game.seq // 2, game.seq - 100))
            path = f"/games/{game.id}/replay?seq="
            await self._repeat(
                0.5, lambda: self._call(person, f"{path}{next(seqs) % game.seq + 1}")
            )

        await self._each(step, self.ordinary)

    async def take_hints(self) -> None:
        async def ask(game: Game, person: Person) -> None:
            await self._repeat(0.25, lambda: self._call(person, f"/games/{game.id}/hint"))

        await self._each(ask, self.learners)

    async def export(self) -> None:
        async def ask(_: Game, person: Person) -> None:
            await self._repeat(4, lambda: self._call(person, "/me/export"), spread=0)

        await self._each(ask, [self.long, *self.ordinary])

    async def sign_in(self) -> None:
        """A name that nobody has costs the same hash, and has a limit of its own."""

        async def enter(name: str) -> None:
            body = {"username": name, "password": self.password}
            await self._repeat(8, lambda: self._call(Person(self.http), "/tokens", body), spread=0)

        others = [f"Stranger {uuid4().hex[:8]}" for _ in range(PEOPLE - len(self.names))]
        await asyncio.gather(*map(enter, self.names + others))

    async def open_sockets(self) -> None:
        seats = [
            (f"{self.socket_url}/{game.id}", person.token or "")
            for game in self.talkers + self.learners
            for person in game.people
        ]
        self.statuses.update(await rush([seats[n % len(seats)] for n in range(SOCKETS)]))

    async def ask_for_reviews(self) -> None:
        guest = await Person.guest(self.http)
        for game in self.ordinary[:10]:
            await self._call(guest, f"/games/{game.id}/review", {})

    async def talk(self) -> None:
        async def say(game: Game, person: Person) -> None:
            path = f"/games/{game.id}/talk"
            await self._repeat(3, lambda: self._call(person, path, {"phrase": "good_move"}))

        await self._each(say, self.talkers)

    async def search(self) -> None:
        async def type_in(_: Game, person: Person) -> None:
            await self._repeat(0.3, lambda: self._call(person, "/players?name=vi"))

        await self._each(type_in, self.ordinary)

    async def read_bulk_records(self) -> None:
        async def read(_: Game, person: Person) -> None:
            await self._repeat(1.1, lambda: self._call(person, f"/players/{person.id}/records"))

        await self._each(read, [self.long, *self.ordinary])

    async def announce_a_tournament(self) -> None:
        body = {"username": f"Organiser {uuid4().hex[:6]}", "password": self.password}
        self.organiser = Person(
            self.http, (await Person(self.http).post("/accounts", **body))["token"]
        )
        start = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + 86_400))
        made = await self.organiser.post("/tournaments", name="Friday", starts_at=start)
        self.tournament = f"/tournaments/{made['id']}"
        for _ in range(ENTRANTS):
            await (await Person.guest(self.http)).post(f"{self.tournament}/join")

    async def start_a_tour(self) -> None:
        await self._call(self.organiser, f"{self.tournament}/start", {})

    async def _call(self, person: Person, path: str, body: Any = None) -> None:
        answer = await person.call("GET" if body is None else "POST", path, body)
        self.statuses[answer.status] += 1
        await asyncio.sleep(answer.retry_after)

    async def _hammer(self, path: str | Callable[[], str], times_a_second: int) -> None:
        """One visitor with no token, who does not wait for the answers."""
        visitor = Person(self.http)
        async with asyncio.TaskGroup() as calls:
            while True:
                calls.create_task(self._call(visitor, path if isinstance(path, str) else path()))
                await asyncio.sleep(1 / times_a_second)

    async def _repeat(
        self, period: float, act: Callable[[], Awaitable[None]], spread: float = 1
    ) -> None:
        await asyncio.sleep(spread * period * self._chance.random())
        while True:
            await asyncio.gather(act(), asyncio.sleep(period))

    async def _each(
        self, act: Callable[[Game, Person], Awaitable[None]], games: Iterable[Game]
    ) -> None:
        seats = [(game, person) for game in games for person in game.people]
        await asyncio.gather(*(act(*seat) for seat in seats[:PEOPLE]))

    async def _table(self, **wish: Any) -> Game:
        people = [await Person.guest(self.http) for _ in range(3)]
        return Game(await seated(people, **wish), 0, people)

    async def _learning(self, number: int) -> Game:
        """A guest whose turn it is, at a game with hints. One in five plays Forty Thieves."""
        guest = await Person.guest(self.http)
        wish = {"kind": "forty_thieves"} if number % 5 == 0 else {"bots": ["club", "club"]}
        game_id = await seated([guest], pace="relaxed", hints=True, **wish)
        while not (await guest.get(f"/games/{game_id}"))["legal"]:
            await asyncio.sleep(0.05)
        return Game(game_id, 0, [guest])

    async def _played_out(self, game: Game, events: int) -> Game:
        """Plays the game to about this length, and ends it."""
        is_long_enough = asyncio.Event()

        def hear(wire: Wire, text: bytes) -> None:
            if shown := orjson.loads(text).get("game"):
                if shown["seq"] >= events - 20:
                    is_long_enough.set()
                elif legal := shown["legal"]:
                    wire.say(orjson.dumps({"type": "move", "move": _prolonging(legal)}))

        url = f"{self.socket_url}/{game.id}"
        wires = [await Wire.open(url, hear, person.token) for person in game.people]
        await is_long_enough.wait()
        for person in game.people:
            shown = await person.post(f"/games/{game.id}/leave")
            if shown["status"] == "finished":
                break
        for wire in wires:
            wire.close()
        return game._replace(seq=shown["seq"])


def _prolonging(legal: list[str]) -> str:
    plain = [move for move in legal if move not in ("resign", "concede", "redeal")] or legal
    return next((move for move in ("undo", "draw", "pass") if move in legal), plain[-1])


CROWDS: dict[str, Callable[[Visitors], Awaitable[None]]] = {
    "record-5": lambda visitors: visitors.read_record(5),
    "record-20": lambda visitors: visitors.read_record(20),
    "long-replay": Visitors.read_replay,
    "replays": Visitors.step_through_replays,
    "hints": Visitors.take_hints,
    "exports": Visitors.export,
    "sign-ins": Visitors.sign_in,
    "sockets": Visitors.open_sockets,
    "talk": Visitors.talk,
    "search": Visitors.search,
    "bulk-records": Visitors.read_bulk_records,
    "tour": Visitors.start_a_tour,
    "reviews": Visitors.ask_for_reviews,
}
