"""Clients that play through the proxy, behave as the API asks, and note all that they are told."""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

import httpx
import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from games.bots.protocol import Sight
from games.bots.registry import BOTS

# What is asked for, by how many people, and how many of them give up waiting in an outage.
# In a race both seats write to one log at once. Authority is at stake where one of them plays on.
TABLES = [
    ({"kind": "thousand"}, 3, 0),
    ({"kind": "forty_thieves", "seats": 2}, 2, 2),
    ({"kind": "thousand", "bots": ["club"]}, 2, 0),
    ({"kind": "forty_thieves", "seats": 2}, 2, 1),
]
RESENT_SHARE = 0.1
PATIENCE = 4  # Seconds of silence after which a client tries elsewhere.
LONG_PATIENCE = 60  # For what may not be sent twice: a busy club would do it all the same.
RETRY_PAUSE = 0.3

_LOST = (OSError, EOFError, TimeoutError, WebSocketException, httpx.TransportError)
_NOT_REPEATABLE = ("/accounts", "/tournaments", "/start")
_OVERTAKEN = ("stale", "conflict")  # The clock was first, or the game is over.


class Ack(NamedTuple):
    seq: int
    move: str


class Manner(NamedTuple):
    pause: float  # Before a move, on average.
    moves_in_a_race: int
    rest_share: float
    talk_share: float


USUAL = Manner(pause=0.08, moves_in_a_race=25, rest_share=0.1, talk_share=0.1)
BRISK = Manner(pause=0, moves_in_a_race=500, rest_share=0.02, talk_share=0.01)


class Crowd:
    def __init__(self, cluster, seed, manner=USUAL):
        self.manner = manner
        self.cluster = cluster
        self.seed = seed
        self.pause = manner.pause
        self.is_leaving = False  # No new games are begun.
        self.impatient_are_away = False
        self.chairs = []
        self.complaints = {}  # The reporter of each.
        self.tournament_id = None
        self.people = []  # Their ids.
        self.secrets = set()
        self.surprises = []
        self.unavailable = []  # How long each 503 took to come.
        self.told_to_wait = 0  # By a club that was busy.

    @property
    def acks(self):
        return sum(len(chair.acks) for chair in self.chairs)

    async def play(self, tables):
        options = {"verify": self.cluster.tls, "timeout": PATIENCE, "trust_env": False}
        async with (
            httpx.AsyncClient(base_url=f"{self.cluster.url}/api/v1", **options) as self._http,
            asyncio.TaskGroup() as tasks,
        ):
            tasks.create_task(self._keep_tournament())
            for number in range(tables):
                tasks.create_task(self._keep_table(number, *TABLES[number % len(TABLES)]))

    async def try_post(self, path, token, body, patience=PATIENCE):
        """None if the club did not answer."""
        with suppress(*_LOST):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            response = await self._http.post(path, json=body, headers=headers, timeout=patience)
            if response.status_code != 500:
                return response.json()
            self.surprises.append(f"POST {path} was answered 500")
        return None

    async def insist(self, attempt):
        """Tries again until there is an answer other than `unavailable` or `rate_limited`."""
        while True:
            began = time.monotonic()
            if answer := await attempt():
                if answer.get("code") not in ("unavailable", "rate_limited"):
                    return answer
                if answer["code"] == "rate_limited" or answer.get("rule") == "busy":
                    self.told_to_wait += 1
                    await asyncio.sleep(answer["retry_after"])
                    continue
                self.unavailable.append(time.monotonic() - began)
            await asyncio.sleep(RETRY_PAUSE)

    async def _post(self, path, person=None, **body):
        token = person and person["token"]
        patience = LONG_PATIENCE if path.endswith(_NOT_REPEATABLE) else PATIENCE
        answer = await self.insist(lambda: self.try_post(path, token, body, patience))
        assert "code" not in answer, (path, answer)
        return answer

    async def _guests(self, count):
        people = [await self._post("/guests") for _ in range(count)]
        self.secrets.update(person["token"] for person in people)
        self.people += [person["player"]["id"] for person in people]
        return people

    async def _keep_table(self, number, wish, size, impatient):
        people = await self._guests(size)
        for round in count():
            if self.is_leaving:
                return
            game = await self._post("/games", people[0], private=True, **wish)
            self.secrets.add(game["invite"])
            for person in people[1:]:
                await self._post(f"/games/{game['id']}/join", person, invite=game["invite"])
            chairs = [
                Chair(self, game, person["token"], Random(f"{self.seed} {number} {round} {place}"))
                for place, person in enumerate(people)
            ]
            for chair in chairs[:impatient]:
                chair.is_impatient = True
            self.chairs += chairs
            await asyncio.gather(self._complain(game, *people[:2]), *(c.play() for c in chairs))
            await asyncio.gather(*(chair.hear_the_rest() for chair in chairs))

    async def _keep_tournament(self):
        """Four people, so two tables with a bot each, through two duplicate tours."""
        organiser = await self._post(
            "/accounts", username="Organiser", password="a long pass phrase"
        )
        plan = {"name": "Faults", "scoring": "duplicate", "private": True}  # Guests may type.
        plan["starts_at"] = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
        made = await self._post("/tournaments", organiser, tours=2, rounds=3, **plan)
        self.tournament_id, path = made["id"], f"/tournaments/{made['id']}"
        people = await self._guests(4)
        for person in people:
            await self._post(f"{path}/join", person, invite=made["invite"])
        await self._post(f"{path}/start", organiser)
        for tour in (1, 2):
            chairs = []
            for place, person in enumerate(people):
                while True:
                    # Joining again changes nothing, and is answered as reading would be.
                    seen = await self._post(f"{path}/join", person, invite=made["invite"])
                    if seen["tour"] >= tour and seen["my_game"]:
                        break
                    await asyncio.sleep(RETRY_PAUSE)
                game = {"id": seen["my_game"], "invite": "", "kind": "thousand"}
                chairs.append(
                    Chair(self, game, person["token"], Random(f"{self.seed} {tour} {place}"))
                )
            self.chairs += chairs
            await asyncio.gather(*(chair.play() for chair in chairs))
            await asyncio.gather(*(chair.hear_the_rest() for chair in chairs))

    async def _complain(self, game, reporter, accused):
        about = {"game": game["id"], "against": accused["player"]["id"], "reason": "stalling"}
        complaint = await self._post("/complaints", reporter, **about)
        self.complaints[complaint["id"]] = reporter["player"]["id"]


class Chair:
    """One person at one game."""

    def __init__(self, crowd, game, token, chance):
        self.crowd, self.token, self.chance = crowd, token, chance
        self.game_id, self.invite, self.kind = game["id"], game["invite"], game["kind"]
        self.game = {"seq": 0, "status": "playing", "legal": []}
        self.is_impatient = False
        self.events = []
        self.acks = []
        self.said = []  # The ids of its lines of talk, as they were acknowledged.
        self.heard = []
        self.sockets = 0
        self._socket = None
        self._news = asyncio.Event()
        self._answers = asyncio.Queue()

    async def play(self):
        async with asyncio.TaskGroup() as self._tasks:
            self._tasks.create_task(self._listen())
            await self._move()

    @property
    def _is_over(self):
        return self.game["status"] == "finished"

    @property
    def _is_away(self):
        return self.is_impatient and self.crowd.impatient_are_away

    async def _listen(self):
        while not self._is_over:
            if not self._is_away:
                with suppress(*_LOST):
                    async with self._connect() as self._socket:
                        self.sockets += 1
                        while not self._is_over:
                            self._take(orjson.loads(await self._socket.recv()))
            self._socket = None
            self._answers.put_nowait(None)
            await asyncio.sleep(RETRY_PAUSE)

    def _connect(self):
        cluster = self.crowd.cluster
        after = self.events[-1][0] if self.events else 0
        return connect(
            f"wss://127.0.0.1:{cluster.port}/ws/v1/games/{self.game_id}"
            f"?after={after}&invite={self.invite}&talk=1&talk_after={max(self.heard, default=0)}",
            subprotocols=["cardclub", f"bearer.{self.token}"],
            ssl=cluster.tls,
            proxy=None,
            max_size=None,
            open_timeout=PATIENCE,
            ping_interval=1,
            ping_timeout=PATIENCE,
            close_timeout=0.1,
        )

    def _take(self, message):
        if message["type"] in ("ack", "error"):
            self._answers.put_nowait(message)
        elif message["type"] == "talk":
            self.heard.append(message["id"])
        else:
            self.events += [(event["seq"], event["type"]) for event in message["events"]]
            self.game |= message["game"]
            self._news.set()

    async def _move(self):
        for number in count():
            await asyncio.sleep(self.crowd.pause * self.chance.uniform(0, 2))
            while not self._is_over and not self._may_move():
                self._news.clear()
                await self._news.wait()
            if self._is_over:
                return
            await self._make({"id": str(number), "move": self._choose(), "seen": self.game["seq"]})
            if self.chance.random() < self.crowd.manner.talk_share:
                # A busy club makes talk wait, and the next move must not wait with it.
                self._tasks.create_task(self._say(str(number)))

    async def _say(self, key):
        line = {"text": f"Move {key}", "key": key}
        path = f"/games/{self.game_id}/talk"
        said = await self.crowd.insist(lambda: self.crowd.try_post(path, self.token, line))
        assert "code" not in said, said
        self.said.append(said["id"])

    async def hear_the_rest(self):
        """Stays after the finish, as the web client does, for the lines that came with it."""
        lines = [id for c in self.crowd.chairs if c.game_id == self.game_id for id in c.said]
        while max(self.heard, default=0) < max(lines, default=0):
            with suppress(*_LOST):
                async with self._connect() as socket:
                    while max(self.heard, default=0) < max(lines):
                        self._take(orjson.loads(await socket.recv()))
            await asyncio.sleep(RETRY_PAUSE)

    def _may_move(self):
        return self.game["legal"] and (not self.acks or self.acks[-1].seq <= self.game["seq"])

    def _choose(self):
        game = self.game
        if self.kind == "thousand":
            sight = Sight(game["you"], game["options"], game["state"], game["legal"])
            return BOTS["thousand"].move(sight, "club")
        moves = [move for move in game["legal"] if move != "resign"]
        goes_on = moves and len(self.acks) < self.crowd.manner.moves_in_a_race
        return self.chance.choice(moves) if goes_on else "resign"

    async def _make(self, move):
        answer = await self.crowd.insist(lambda: self._send(move))
        if "code" in answer:
            if answer["code"] not in _OVERTAKEN:
                self.crowd.surprises.append(f"a legal move was refused: {answer['detail']}")
            return
        self.acks.append(Ack(answer["seq"], move["move"]))
        if self.chance.random() < RESENT_SHARE:  # As if the acknowledgement had been lost.
            again = await self.crowd.insist(lambda: self._send(move))
            if again.get("seq") != answer["seq"]:
                self.crowd.surprises.append(f"a resent move was answered {again.get('code')}")

    async def _send(self, move):
        if self._is_away:
            return self._socket and await self._socket.close()
        if self._is_over or self.chance.random() < self.crowd.manner.rest_share:
            return await self.crowd.try_post(f"/games/{self.game_id}/moves", self.token, move)
        if self._socket is None:
            return None
        self._answers = asyncio.Queue()
        with suppress(*_LOST):
            await self._socket.send(orjson.dumps({"type": "move", **move}), text=True)
            return await self._answers.get()
