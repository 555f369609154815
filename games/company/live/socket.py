"""One player's socket. It reads the database only when something of that player's changes."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import orjson

from accounts import blocks, notices, socket_grounds, updates
from accounts.authentication import socket_caller
from accounts.models import Notice, Player
from clubcore import problems
from clubcore.pubsub import Message, pubsub
from clubcore.sockets import NO_LONGER_ALLOWED, TRY_AGAIN
from clubcore.threads import in_thread
from games.company.live.feed import Heads, feed, serialize
from games.company.live.turn_calls import TurnCalls
from games.company.matchmaking import tickets
from games.company.notifications import lobby_updates
from games.engine import moments
from games.engine.events import Json
from games.now import now
from games.play import limits, lobby
from games.sockets.attended import AttendedSocket

CHECK_SECONDS = 600  # For a message whose sender died before anything showed it lost.
_PAUSE_SECONDS = 0.1  # The messages that come within it share one reading.
_NEWEST_NOTICES = 50

logger = logging.getLogger(__name__)


class _Own(NamedTuple):
    """All that is read for one socket alone."""

    ids: tuple[str, ...]
    shunned: set[str]
    games: list[lobby.Listing]
    offers: list[lobby.Listing]
    ticket: Json | None
    notice_ids: set[str]
    new_notices: list[Notice]
    unread: int
    is_bot: bool
    holds_ticket: bool  # Whether this socket keeps the player in the queue of quick match.

    def concerns(self, player_id: str) -> bool:
        seated = (
            seat["player"] for listing in (*self.games, *self.offers) for seat in listing.seats
        )
        return player_id in (*self.ids, *(player["id"] for player in seated if player))


class MySocket(AttendedSocket):
    token_scope = "read"

    def __init__(self) -> None:
        super().__init__()
        self._own: _Own | None = None
        self._mine = self._invited = b""
        self._posted: dict[str, bytes] = {}
        self._topics: set[str] = set()
        self._changed = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._turn_calls: TurnCalls | None = None

    async def connect(self) -> None:
        player = await in_thread(self._admit)
        socket_grounds.depend_on_caller(self, not player.guest)
        # Subscribe first and read second, so that nothing falls between.
        self._subscribe({updates.CHANGES, updates.topic(player.id), lobby_updates.topic(player.id)})
        await feed.enter(self)
        own = self._keep(await in_thread(self._read, player))
        self._post_message(
            "hello",
            lobby=self._changed_lists(),
            unread=own.unread,
            quick_match=own.ticket,
            now=moments.to_text(now()),
        )
        self._start(self._follow)
        self._follow_turns()

    async def disconnect(self, code: int | None = None) -> None:
        feed.leave(self)
        for topic in self._topics:
            pubsub.unsubscribe(topic, self._notified)
        for task in self._tasks:
            task.cancel()
        if self._turn_calls is not None:
            self._turn_calls.follow(())
        await super().disconnect(code)
        if self._own is not None and self._own.holds_ticket:
            with suppress(*problems.DATABASE_AWAY):  # Then the ticket lapses in its time.
                await in_thread(tickets.suspend, self._own.ids[0])

    def check_caller(self) -> None:
        self._changed.set()

    def game_ids(self) -> list[str]:
        return [listing.game.id for listing in self._own.games] if self._own else []

    def ticket_holder(self) -> str | None:
        own = self._own
        return own.ids[0] if own and own.ticket and own.holds_ticket else None

    def take_heads(self, heads: Heads) -> None:
        if self._own is None:
            return
        has_moved = False
        for game, *_ in self._own.games:
            seq, status, turns = heads.get(game.id, (0, "", []))
            if seq > game.seq and status == game.status == "playing":
                game.seq, game.turns, has_moved = seq, turns, True
            elif seq > game.seq:
                self._changed.set()
        if has_moved:
            self._keep(self._own)
            self.post_lobby()
            self._follow_turns()

    def post_lobby(self) -> None:
        if changed := self._changed_lists():
            self._post_message("lobby", lobby=changed)

    def _post_message(self, type: str, **fields: object) -> None:
        self.post(serialize({"type": type, **fields}).decode())

    def _notified(self, message: Message) -> None:
        match message["type"]:
            case "rematch":
                if self._own is not None:
                    self._post_message(**message)
            case "changed":
                if self._own is None or self._own.concerns(message["player"]):
                    self._changed.set()
            case _:
                self._changed.set()

    def _subscribe(self, topics: set[str]) -> None:
        for topic in topics - self._topics:
            pubsub.subscribe(topic, self._notified)
        self._topics |= topics

    def _keep(self, own: _Own) -> _Own:
        self._subscribe({lobby_updates.topic(id) for id in own.ids})
        self._own, self._mine = own, serialize(lobby.by_urgency(own.games, own.ids))
        self._invited = serialize([lobby.seen_by(listing, own.ids) for listing in own.offers])
        return own

    def _changed_lists(self) -> dict[str, orjson.Fragment]:
        if self._own is None:
            return {}
        open, watch = feed.public.without((*self._own.games, *self._own.offers), self._own.shunned)
        lists = {"invited": self._invited, "mine": self._mine}
        lists |= {"open": feed.serialized(open), "watch": feed.serialized(watch)}
        posted, self._posted = self._posted, lists
        return {
            name: orjson.Fragment(new) for name, new in lists.items() if new != posted.get(name)
        }

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        async def ending_on_a_fault() -> None:
            try:
                await work()
            except problems.Problem:
                self.end(NO_LONGER_ALLOWED)
            except Exception as error:
                logger.warning("a player's socket could not be brought up to date: %r", error)
                self.end(TRY_AGAIN)

        self._tasks.append(asyncio.create_task(ending_on_a_fault()))

    async def _follow(self) -> None:
        while True:
            await self._until_changed()
            self._take(await in_thread(lambda: self._read(self._caller())))
            await asyncio.sleep(_PAUSE_SECONDS)

    def _follow_turns(self) -> None:
        if self._own is None or not self._own.is_bot:
            return
        if self._turn_calls is None:
            self._turn_calls = TurnCalls(self._own.ids[0], self._call_to_move)
            self._start(self._turn_calls.run)
        self._turn_calls.follow(self.game_ids())

    def _call_to_move(self, game_id: str) -> None:
        self._post_message("turn", game=game_id)

    async def _until_changed(self) -> None:
        # At random, lest the sockets that came back together after a restart all check together.
        seconds = CHECK_SECONDS * random.uniform(0.5, 1.5)
        timer = asyncio.get_running_loop().call_later(seconds, self._changed.set)
        try:
            await self._changed.wait()
        finally:
            timer.cancel()
        self._changed.clear()

    def _take(self, own: _Own) -> None:
        assert self._own is not None
        old = self._own
        self._keep(own)
        self.post_lobby()
        self._follow_turns()
        if own.ticket != old.ticket:
            self._post_message("quick_match", quick_match=own.ticket)
        for notice in own.new_notices:
            self._post_message(
                "notice", notice=notices.present(notice, self.language), unread=own.unread
            )
        if own.unread != old.unread and not own.new_notices:
            self._post_message("unread", unread=own.unread)

    def _caller(self) -> Player:
        if (player := socket_caller(self)) is None:
            raise problems.sign_in_needed()
        return player

    def _admit(self) -> Player:
        player = self._caller()
        limits.SOCKETS.spend(player.id)
        if not (player.is_bot and self.is_by_cookie):  # Its owner's tab would accept no challenge.
            self.attend(player, self.parameter("page") or "")
        if not player.only_reads:
            tickets.renew(player.id)
        return player

    def _read(self, player: Player) -> _Own:
        # Known by id, not by time: notices are not always committed in the order of their times.
        newest = list(notices.shown_to(player).order_by("-at")[:_NEWEST_NOTICES])
        ids = {notice.id for notice in newest}
        known = self._own.notice_ids if self._own else ids
        ticket = tickets.of(player)
        if ticket and ticket.away and not (self.is_ending or player.only_reads):
            tickets.renew(player.id)  # It was another tab that closed.
        return _Own(
            ids=player.ids,
            shunned=blocks.blocked_with(player),
            games=lobby.unfinished(player.ids),
            offers=lobby.offered_to(player.ids),
            ticket=tickets.present(ticket) if ticket else None,
            notice_ids=ids,
            new_notices=[notice for notice in reversed(newest) if notice.id not in known],
            unread=notices.unread_count(player),
            is_bot=player.is_bot,
            holds_ticket=not player.only_reads,
        )
