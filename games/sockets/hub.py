"""Brings commits to this process's sockets. The log is the truth: any gap is mended from it."""

import asyncio
import logging
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from accounts import updates
from accounts.directory import NameTags, name_tags
from clubcore.pubsub import Message, Subscriber, pubsub
from clubcore.sockets import TRY_AGAIN
from clubcore.threads import in_thread
from games.engine.events import Event
from games.engine.table.state import Table
from games.log import read
from games.log.commit import Commit
from games.models import Game
from games.sockets.room import Room, Watcher

CHECK_SECONDS = 2
_IDS_A_QUERY = 900
logger = logging.getLogger(__name__)


class _Missed(NamedTuple):
    table: Table
    events: list[Event]
    names: NameTags | None


class Hub:
    """Lives on the loop, except for `announce`."""

    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.changes_heard = 0  # Of players' names and rights.
        self._listeners: dict[str, Subscriber] = {}
        self._behind: set[str] = set()
        self._fell_behind = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: int | None = None

    def announce(self, commit: Commit) -> None:
        """From any thread of any process, once the commit is on disk."""
        if self._thread == threading.get_ident():
            self._deliver(commit)
        elif self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                self._loop.call_soon_threadsafe(self._deliver, commit)
        pubsub.publish_elsewhere(_topic(commit.table.id), {"seq": commit.table.seq})

    def enter(self, game_id: str, watcher: Watcher, names: NameTags) -> None:
        """Whatever was committed after the watcher read the log follows at once."""
        if game_id not in self.rooms:
            self.rooms[game_id] = Room()
            self._listeners[game_id] = partial(self._rung, game_id)
            pubsub.subscribe(_topic(game_id), self._listeners[game_id])
        self.rooms[game_id].watchers.add(watcher)
        self.rooms[game_id].learn(names)
        newest = read.cached(game_id)
        if newest is None or newest.seq > watcher.cursor:
            self._mend_soon(game_id)

    def leave(self, game_id: str, watcher: Watcher) -> None:
        if room := self.rooms.get(game_id):
            room.watchers.discard(watcher)
            if not room.watchers:
                del self.rooms[game_id]
                pubsub.unsubscribe(_topic(game_id), self._listeners.pop(game_id))

    def close_all(self) -> None:
        for room in self.rooms.values():
            for watcher in room.watchers:
                watcher.end(TRY_AGAIN)

    async def run(self) -> None:
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()
        pubsub.subscribe(updates.CHANGES, self._player_changed)
        await asyncio.gather(self._keep_mending(), self._keep_checking())

    def _deliver(self, commit: Commit) -> None:
        table = commit.table
        room = self.rooms.get(table.id)
        if room and not (room.knows_names_at(table) and room.deliver(table, commit.events)):
            self._mend_soon(table.id)

    def _rung(self, game_id: str, ring: Message) -> None:
        if "seq" not in ring or ring["seq"] > self.rooms[game_id].cursor:
            self._mend_soon(game_id)

    def _player_changed(self, ring: Message) -> None:
        self.changes_heard += 1
        for room in self.rooms.values():
            room.doubt(ring.get("player"))

    def _mend_soon(self, game_id: str) -> None:
        self._behind.add(game_id)
        self._fell_behind.set()

    async def _keep_mending(self) -> None:
        while await self._fell_behind.wait():
            self._fell_behind.clear()
            await _surviving(self._mend())

    async def _keep_checking(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            await _surviving(self._check())

    async def _mend(self) -> None:
        behind, self._behind = self._behind, set()
        rooms = [(id, self.rooms[id], self.rooms[id].cursor) for id in behind if id in self.rooms]
        for (game_id, room, _), missed in zip(rooms, await in_thread(_missed, rooms), strict=True):
            if missed.names is not None:
                room.learn(missed.names)
            if not room.deliver(missed.table, missed.events):
                self._mend_soon(game_id)

    async def _check(self) -> None:
        """Finds the commits whose ring was lost."""
        ids = list(self.rooms)
        for start in range(0, len(ids), _IDS_A_QUERY):
            for game_id, seq in await in_thread(_heads, ids[start : start + _IDS_A_QUERY]):
                if game_id in self.rooms:
                    self._rung(game_id, {"seq": seq})


def _topic(game_id: str) -> str:
    return f"game:{game_id}"


def _missed(rooms: list[tuple[str, Room, int]]) -> list[_Missed]:
    loaded = read.load_all_with_events({game_id: cursor for game_id, _, cursor in rooms})
    missed = []
    for game_id, room, _ in rooms:
        table, events = loaded[game_id]
        names = None if room.knows_names_at(table) else name_tags(table.players)
        missed.append(_Missed(table, events, names))
    return missed


def _heads(ids: list[str]) -> list[tuple[str, int]]:
    return list(Game.objects.filter(id__in=ids).values_list("id", "seq"))


async def _surviving(work: Coroutine[Any, Any, None]) -> None:
    """Whatever is missed now, the next check finds."""
    try:
        await work
    except Exception as error:
        logger.warning("sockets could not be brought up to date: %r", error)


hub = Hub()
