"""Brings commits to this process's sockets. The log is the truth: any gap is mended from it."""

import asyncio
import logging
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from django.conf import settings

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
    """Keeps a room for each game that has sockets here. Unless a method says so, on the loop."""

    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.changes_heard = 0  # Of players' names and rights.
        self._subscribers: dict[str, Subscriber] = {}
        self._followers: dict[str, set[Subscriber]] = {}
        self._behind: set[str] = set()
        self._fell_behind = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: int | None = None

    def announce(self, commit: Commit) -> None:
        """Sends a stored commit to its game's sockets, from any thread of any process."""
        if self._thread == threading.get_ident():
            self._deliver(commit)
        elif self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                self._loop.call_soon_threadsafe(self._deliver, commit)
        pubsub.publish_latest_elsewhere(_topic(commit.table.id), {"seq": commit.table.seq})

    def enter(self, game_id: str, watcher: Watcher, names: NameTags) -> None:
        """Adds a socket. Whatever was committed after it read the log follows at once."""
        if is_new := game_id not in self.rooms:
            self.rooms[game_id] = Room()
            self._subscribers[game_id] = partial(self._heard, game_id)
            pubsub.subscribe(_topic(game_id), self._subscribers[game_id])
        self.rooms[game_id].watchers.add(watcher)
        self.rooms[game_id].learn(names)
        newest = read.cached(game_id)
        may_have_missed = is_new and bool(settings.REDIS_URL)  # Before it had subscribed.
        if may_have_missed or newest is None or newest.seq > watcher.cursor:
            self._mend_soon(game_id)

    def leave(self, game_id: str, watcher: Watcher) -> None:
        if room := self.rooms.get(game_id):
            room.watchers.discard(watcher)
            if not room.watchers:
                del self.rooms[game_id]
                pubsub.unsubscribe(_topic(game_id), self._subscribers.pop(game_id))

    def follow(self, game_id: str, follower: Subscriber) -> None:
        """Has `follower` called after each of a game's commits, wherever it was made."""
        self._followers.setdefault(game_id, set()).add(follower)
        pubsub.subscribe(_topic(game_id), follower)

    def unfollow(self, game_id: str, follower: Subscriber) -> None:
        self._followers[game_id].discard(follower)
        if not self._followers[game_id]:
            del self._followers[game_id]
        pubsub.unsubscribe(_topic(game_id), follower)

    def restart(self, game_id: str) -> None:
        """Closes a game's sockets, which were sent events that the log has lost. Thread-safe."""
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                self._loop.call_soon_threadsafe(self._close, game_id)

    def close_all(self) -> None:
        for game_id in self.rooms:
            self._close(game_id)

    async def run(self) -> None:
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()
        pubsub.subscribe(updates.CHANGES, self._player_changed)
        await asyncio.gather(self._keep_mending(), self._keep_checking())

    def _close(self, game_id: str) -> None:
        for watcher in self.rooms[game_id].watchers if game_id in self.rooms else ():
            watcher.end(TRY_AGAIN)

    def _deliver(self, commit: Commit) -> None:
        table = commit.table
        for follower in self._followers.get(table.id, ()):
            follower({"seq": table.seq})
        if (room := self.rooms.get(table.id)) is None:
            return
        if room.knows_names_at(table):
            self._send(room, table, commit.events)
        else:
            self._mend_soon(table.id)

    def _send(self, room: Room, table: Table, events: list[Event]) -> None:
        try:
            if not room.deliver(table, events):
                self._mend_soon(table.id)
        except Exception:  # The other games of this batch must still get theirs.
            logger.exception("an update of game %s could not be built", table.id)
            self._close(table.id)

    def _heard(self, game_id: str, message: Message) -> None:
        if "seq" not in message or message["seq"] > self.rooms[game_id].cursor:
            self._mend_soon(game_id)

    def _player_changed(self, message: Message) -> None:
        self.changes_heard += 1
        for room in self.rooms.values():
            room.doubt(message.get("player"))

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
        found = await in_thread(_missed, rooms)
        for game_id, room, _ in rooms:
            if (missed := found.get(game_id)) is None:  # Its sockets learn why when they return.
                self._close(game_id)
                continue
            if missed.names is not None:
                room.learn(missed.names)
            self._send(room, missed.table, missed.events)

    async def _check(self) -> None:
        """Finds the commits whose message was lost, and the logs that have gone back."""
        ids = list(self.rooms)
        for start in range(0, len(ids), _IDS_A_QUERY):
            some = ids[start : start + _IDS_A_QUERY]
            cursors = {id: self.rooms[id].cursor for id in some if id in self.rooms}
            heads = dict(await in_thread(_heads, some))
            for game_id, cursor in cursors.items():
                seq, room = heads.get(game_id, 0), self.rooms.get(game_id)
                if room and not cursor <= seq <= room.cursor:
                    self._mend_soon(game_id)


def _topic(game_id: str) -> str:
    return f"game:{game_id}"


def _missed(rooms: list[tuple[str, Room, int]]) -> dict[str, _Missed]:
    """Reads what each room lacks. One whose log is damaged, or behind its sockets, is left out."""
    loaded = read.load_all_with_events({game_id: cursor for game_id, _, cursor in rooms})
    missed = {}
    for game_id, room, cursor in rooms:
        if game_id in loaded and loaded[game_id][0].seq >= cursor:
            table, events = loaded[game_id]
            names = None if room.knows_names_at(table) else name_tags(table.named)
            missed[game_id] = _Missed(table, events, names)
    return missed


def _heads(ids: list[str]) -> list[tuple[str, int]]:
    return list(Game.objects.filter(id__in=ids).values_list("id", "seq"))


async def _surviving(work: Coroutine[Any, Any, None]) -> None:
    """Logs a failure and goes on. Whatever is missed now, the next check finds."""
    try:
        await work
    except Exception as error:
        logger.warning("sockets could not be brought up to date: %r", error)


hub = Hub()
