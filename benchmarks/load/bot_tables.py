"""A table of one person and two bots, which notes how late the bots and the clock are."""

import asyncio
import random
import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import orjson

from benchmarks.load.costs import Line
from benchmarks.load.wire import Wire


@dataclass
class Heard:
    """Seconds from when each thing fell due until its table's socket had it."""

    bots: list[float] = field(default_factory=list)
    deadlines: list[float] = field(default_factory=list)


@dataclass
class Hall:
    """What the tables of one club share."""

    url: str
    bot_pause: float
    thinking: float
    heard: Heard = field(default_factory=Heard)
    chance: random.Random = field(default_factory=lambda: random.Random(1))


class BotTable:
    """Its person makes the first legal move, from `start` until `stop`."""

    pace = "relaxed"

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.game: dict[str, Any] = {}
        self.bot_due: float | None = None
        self._is_playing = False
        self._thinking: asyncio.TimerHandle | None = None

    async def sit_down(self, line: Line, token: str, level: str) -> None:
        made = await line.post(
            "/api/v1/games", token, kind="thousand", pace=self.pace, bots=[level] * 2
        )
        self.id, self.token = made["id"], token
        url = f"{self.hall.url.replace('http', 'ws')}/ws/v1/games/{self.id}"
        self.wire = await Wire.open(url, self._hear, token)

    @property
    def is_over(self) -> bool:
        return self.game.get("status") == "finished"

    def start(self) -> None:
        """At a random moment of a turn, so that the tables do not move in step."""
        self._is_playing = True
        self._think(self.hall.chance.random() * (self.hall.thinking + 2 * self.hall.bot_pause))

    def stop(self) -> None:
        self._is_playing = False

    def _think(self, seconds: float) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = asyncio.get_running_loop().call_later(seconds, self._move)

    def _move(self) -> None:
        if self._is_playing and self.wire.is_open and (legal := self.game.get("legal")):
            seq = self.game["seq"]
            self.wire.say(
                orjson.dumps({"type": "move", "move": legal[0], "id": str(seq), "seen": seq})
            )

    def _hear(self, _wire: Wire, text: bytes) -> None:
        message = orjson.loads(text)
        if game := message.get("game"):
            self._note(message.get("events", []), game)
            self.game = game
            if game["legal"]:
                self._think(self.hall.thinking * (0.5 + self.hall.chance.random()))

    def _note(self, events: list[Any], game: dict[str, Any]) -> None:
        moves = [event for event in events if "by" in event]
        for move in moves:
            if move["by"] == "bot" and self.bot_due is not None:
                self.hall.heard.bots.append(time.time() - self.bot_due)
            # One bot answers another's call at once.
            is_brisk = move["by"] == "bot" and _is_bidding(game["state"])
            self.bot_due = _seconds(move["at"]) + (0 if is_brisk else self.hall.bot_pause)
        if game["legal"] or not game["to_act"]:
            self.bot_due = None


class SlowTable(BotTable):
    """A live table, on a short clock. Its person lets every other deadline pass."""

    pace = "live"
    _has_missed = False

    def _move(self) -> None:
        if self._has_missed and self._is_playing:
            self._has_missed = False
            super()._move()

    def _note(self, events: list[Any], game: dict[str, Any]) -> None:
        super()._note(events, game)
        for missed in (event for event in events if event["type"] == "move_missed"):
            self._has_missed = True
            if self.game and (deadline := self.game["seats"][missed["seat"]]["deadline"]):
                self.hall.heard.deadlines.append(time.time() - _seconds(deadline))


def _is_bidding(state: dict[str, Any]) -> bool:
    return state["phase"] == "auction" and bool(state["auction"])


def _seconds(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()
