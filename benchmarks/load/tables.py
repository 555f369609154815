"""A table of three sockets, for each kind of server. A move is done when every seat has it."""

import asyncio
import time
from datetime import datetime
from functools import partial
from itertools import cycle
from typing import Any
from uuid import uuid4

import httpx
import orjson

from benchmarks.load.wire import Wire

SEATS = 3


class Table:
    is_over = False

    def __init__(self, http: httpx.AsyncClient, urls: list[str]) -> None:
        self.http = http
        self.socket_urls = [url.replace("http", "ws") for url in urls]
        self.wires: list[Wire] = []
        self.turn: tuple[Wire, bytes] | None = None  # Whose move it is, and its message.
        self._expect(SEATS)

    async def sit_down(self) -> None:
        raise NotImplementedError

    async def move(self, answers: int = SEATS) -> None:
        assert self.turn is not None
        (wire, message), self.turn = self.turn, None
        self._expect(answers)
        wire.say(message)
        await self._all_heard

    def close(self) -> None:
        for wire in self.wires:
            wire.close()

    def _expect(self, answers: int) -> None:
        self._unheard = answers
        self._all_heard = asyncio.get_running_loop().create_future()

    def _heard(self) -> None:
        self._unheard -= 1
        if self._unheard == 0 and not self._all_heard.done():
            self._all_heard.set_result(None)

    async def _post(self, path: str, token: str | None = None, **body: Any) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return (await self.http.post(path, json=body, headers=headers)).raise_for_status().json()


class ClubTable(Table):
    """Three new guests play Thousand by the first legal move, each move with `id` and `seen`."""

    deadline: str | None = None
    lateness: tuple[float, float] | None = None  # Of the first timer: as logged, and as heard.

    async def sit_down(self) -> None:
        tokens = [(await self._post("/api/v1/guests"))["token"] for _ in range(SEATS)]
        game_id = (await self._post("/api/v1/games", tokens[0], kind="thousand"))["id"]
        for token in tokens[1:]:
            await self._post(f"/api/v1/games/{game_id}/join", token)
        # With several web processes, every table is split between them.
        urls = (f"{url}/ws/v1/games/{game_id}" for url in cycle(self.socket_urls))
        self._seats = list(zip(urls, tokens, strict=False))
        await self.connect()

    async def connect(self) -> None:
        self._expect(SEATS)
        self.wires = [await Wire.open(url, self._hear, token) for url, token in self._seats]
        await self._all_heard

    async def open_tabs(self, count: int) -> None:
        """More sockets for each seat, which only listen."""
        for url, token in self._seats * count:
            self.wires.append(await Wire.open(url, lambda *_: None, token))

    async def move(self, answers: int = SEATS + 1) -> None:
        await super().move(answers)

    def _hear(self, wire: Wire, text: bytes) -> None:
        message = orjson.loads(text)
        if message["type"] == "error":
            self._all_heard.set_exception(RuntimeError(message["detail"]))
        elif game := message.get("game"):
            self._note_timer(message["events"])
            self.is_over = game.get("status") == "finished"
            if game["legal"]:
                seq = game["seq"]
                move = {"type": "move", "move": game["legal"][0], "id": str(seq), "seen": seq}
                self.turn = wire, orjson.dumps(move)
                self.deadline = game["seats"][game["to_act"][0]]["deadline"]
        self._heard()

    def _note_timer(self, events: list[Any]) -> None:
        if events and events[0]["type"] == "move_missed" and self.deadline and not self.lateness:
            due, at = (
                datetime.fromisoformat(t).timestamp() for t in (self.deadline, events[0]["at"])
            )
            self.lateness = at - due, time.time() - due


class PeerTable(Table):
    """Speaks socket.io to boardgame.io, as its own client does."""

    async def sit_down(self) -> None:
        self.match = (await self._post("/games/tricks/create", numPlayers=SEATS))["matchID"]
        url = f"{self.socket_urls[0]}/socket.io/?EIO=4&transport=websocket"
        path = f"/games/tricks/{self.match}/join"
        secrets = {
            seat: (await self._post(path, playerID=seat, playerName=seat))["playerCredentials"]
            for seat in map(str, range(SEATS))
        }
        for seat, secret in secrets.items():
            self._expect(1)
            self.wires.append(await Wire.open(url, partial(self._hear, seat, secret)))
            await self._all_heard

    def _hear(self, seat: str, secret: str, wire: Wire, text: bytes) -> None:
        if text.startswith(b"0"):
            wire.say(b"40/tricks,")
        elif text == b"2":
            wire.say(b"3")
        elif text.startswith(b"40"):
            wire.say(b"42/tricks," + orjson.dumps(["sync", self.match, seat, secret, SEATS]))
        elif (packet := orjson.loads(text.removeprefix(b"42/tricks,")))[0] in ("sync", "update"):
            state = packet[2].get("state", packet[2])
            self.is_over = "gameover" in state["ctx"]
            if legal := state["G"]["legal"]:
                payload = {
                    "type": "act",
                    "args": legal[:1],
                    "playerID": seat,
                    "credentials": secret,
                }
                action = {"type": "MAKE_MOVE", "payload": payload}
                update = ["update", action, state["_stateID"], self.match, seat]
                self.turn = wire, b"42/tricks," + orjson.dumps(update)
            self._heard()


class FloorTable(Table):
    async def sit_down(self) -> None:
        url = f"{self.socket_urls[0]}/{uuid4().hex}"
        self.wires = [await Wire.open(url, lambda *_: self._heard()) for _ in range(SEATS)]

    async def move(self, answers: int = SEATS) -> None:
        self.turn = self.wires[0], b'{"type":"move","move":"play TH","id":"41","seen":41}'
        await super().move(answers)
