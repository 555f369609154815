"""The part of the live lobby that a process reads once for all its sockets."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import orjson

from clubcore.pubsub import Message, pubsub
from clubcore.sockets import TRY_AGAIN
from clubcore.threads import in_thread
from games.company.matchmaking import tickets
from games.company.notifications import lobby_updates
from games.engine.events import Json
from games.models import Game
from games.play import lobby

PAUSE_SECONDS = 0.5  # The changes that come within it share one reading.
SOCKETS_A_SECOND = 500  # A larger crowd gets a longer pause, so that the lobby's cost has a cap.
TURNS_SECONDS = 2  # Live moves publish nothing, so whose turn it is has to be looked up.
ROUND_SECONDS = 10  # Finds what a lost message would have told, and renews the tickets.
_IDS_A_QUERY = 900
_SOCKETS_AT_A_GO = 20

logger = logging.getLogger(__name__)

Heads = dict[str, tuple[int, str, list[Json]]]  # Each game's seq, status and turns.


class Reader(Protocol):
    def game_ids(self) -> list[str]: ...

    def ticket_holder(self) -> str | None: ...

    def take_heads(self, heads: Heads) -> None: ...

    def post_lobby(self) -> None: ...

    def end(self, code: int) -> None: ...


def serialize(data: object) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


class Feed:
    """Lives on the loop, and works only while it has readers."""

    def __init__(self) -> None:
        self.public = lobby.Public([], [])
        self._serialized: dict[str, bytes] = {}
        self._lists: dict[tuple[str, ...], bytes] = {}
        self._readers: set[Reader] = set()
        self._changed, self._ready = asyncio.Event(), asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def enter(self, reader: Reader) -> None:
        if not self._readers:
            self._changed, self._ready = asyncio.Event(), asyncio.Event()
            pubsub.subscribe(lobby_updates.LOBBY, self._notified)
            self._task = asyncio.create_task(self._run())
        self._readers.add(reader)
        await self._ready.wait()

    def leave(self, reader: Reader) -> None:
        self._readers.discard(reader)
        if not self._readers and self._task is not None:
            pubsub.unsubscribe(lobby_updates.LOBBY, self._notified)
            self._task.cancel()
            self._task = None

    def close_all(self) -> None:
        for reader in self._readers:
            reader.end(TRY_AGAIN)

    def serialized(self, listings: Sequence[lobby.Listing]) -> bytes:
        """A part of `public` as JSON. Most readers get the same part, and share its bytes."""
        ids = tuple(listing.game.id for listing in listings)
        if ids not in self._lists:
            self._lists[ids] = b"[%b]" % b",".join(self._serialized[id] for id in ids)
        return self._lists[ids]

    def _notified(self, message: Message) -> None:
        self._changed.set()

    async def _run(self) -> None:
        round_at = turns_at = 0.0
        while True:
            now = time.monotonic()
            try:
                if self._changed.is_set() or now >= round_at:
                    self._changed.clear()
                    await self._read_public()
                if now >= round_at:
                    round_at = now + ROUND_SECONDS
                    await self._renew_tickets()
                if now >= turns_at:
                    turns_at = now + TURNS_SECONDS
                    await self._read_turns()
            except Exception as error:
                logger.warning("the lobby could not be brought up to date: %r", error)
                round_at = turns_at = now + TURNS_SECONDS
            self._ready.set()
            await asyncio.sleep(max(PAUSE_SECONDS, len(self._readers) / SOCKETS_A_SECOND))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), turns_at - time.monotonic())

    async def _read_public(self) -> None:
        self.public = await in_thread(lobby.public)
        listings = (*self.public.open, *self.public.watch)
        self._serialized = {one.game.id: serialize(lobby.seen_by(one, ())) for one in listings}
        self._lists = {}
        for number, reader in enumerate(tuple(self._readers), start=1):
            reader.post_lobby()
            if number % _SOCKETS_AT_A_GO == 0:
                await asyncio.sleep(0)  # Moves must not wait for thousands of lobbies.

    async def _read_turns(self) -> None:
        if ids := list({id for reader in self._readers for id in reader.game_ids()}):
            heads = await in_thread(_heads, ids)
            for reader in tuple(self._readers):
                reader.take_heads(heads)

    async def _renew_tickets(self) -> None:
        for holder in {id for reader in self._readers if (id := reader.ticket_holder())}:
            await in_thread(tickets.renew, holder)


def _heads(ids: list[str]) -> Heads:
    heads = Game.objects.values_list("id", "seq", "status", "turns")
    lots = (ids[start : start + _IDS_A_QUERY] for start in range(0, len(ids), _IDS_A_QUERY))
    return {row[0]: row[1:] for lot in lots for row in heads.filter(id__in=lot)}


feed = Feed()
