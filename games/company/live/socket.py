"""One player's socket. It reads the database only when something of that player's changes."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import orjson

from accounts import notices, socket_grounds, updates
from accounts.authentication import SocketCallers
from accounts.models import Notice, Player
from clubcore import problems
from clubcore.batches import Batch, Batcher
from clubcore.pubsub import Message, pubsub
from clubcore.sockets import NO_LONGER_ALLOWED, TRY_AGAIN
from games.company.live import reading
from games.company.live.feed import Heads, feed, serialize
from games.company.live.own_games import OwnGames
from games.company.live.reading import Own
from games.company.live.turn_calls import TurnCalls
from games.company.matchmaking import tickets
from games.company.notifications import lobby_updates
from games.engine import moments
from games.now import now
from games.play import limits, lobby
from games.sockets import presence
from games.sockets.attended import AttendedSocket

CHECK_SECONDS = 600  # For a message whose sender died before anything showed it lost.
_PAUSE_SECONDS = 0.1  # The messages that come within it share one reading.

logger = logging.getLogger(__name__)


class _Reading(NamedTuple):
    own: Own | None  # None if only the notices were read.
    inbox: notices.Inbox
    new_notices: list[Notice]


class MySocket(AttendedSocket):
    token_scope = "read"

    def __init__(self) -> None:
        super().__init__()
        self._own: Own | None = None
        self._inbox: notices.Inbox | None = None
        self._holds_ticket = False  # Whether it keeps the player in the queue of quick match.
        self._mine = OwnGames()
        self._invited = b""
        self._posted: dict[str, bytes] = {}
        self._topics: set[str] = set()
        self._changed = asyncio.Event()
        # What has been heard of since `_follow` last looked.
        self._moved: Heads = {}
        self._has_notices = self._is_outdated = False
        self._reads_all = True
        self._tasks: list[asyncio.Task[None]] = []
        self._turn_calls: TurnCalls | None = None

    async def connect(self) -> None:
        player = await _admissions.do(self)
        socket_grounds.depend_on_caller(self, not player.guest)
        # Subscribe first and read second, so that nothing falls between.
        self._subscribe({updates.CHANGES, updates.topic(player.id), lobby_updates.topic(player.id)})
        await feed.enter(self)
        own, self._inbox, _ = await _readings.do(self)
        assert own is not None
        self._keep(own)
        self._post_message(
            "hello",
            lobby=self._changed_lists(),
            unread=self._inbox.unread,
            quick_match=own.ticket,
            now=moments.to_text(now()),
        )
        self._mine.take_changed()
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
        if self._own is not None and self._holds_ticket:
            with suppress(*problems.DATABASE_AWAY):  # Then the ticket lapses in its time.
                await _suspensions.do(self._own.ids[0])

    def check_caller(self) -> None:
        self._outdate()

    def game_ids(self) -> list[str]:
        return self._mine.ids

    def ticket_holder(self) -> str | None:
        own = self._own
        return own.ids[0] if own and own.ticket and self._holds_ticket else None

    def take_heads(self, heads: Heads) -> None:
        if not self._mine.move_on(heads):
            self._outdate()
        if self._mine.has_changed:
            self.post_lobby()
            self._follow_turns()

    def post_lobby(self) -> None:
        changed = self._changed_lists()
        games = self._mine.take_changed()
        if "mine" in changed and self._wants_changes:
            del changed["mine"]
            self._post_message("mine", games=games, order=self._mine.ids, lobby=changed)
        elif changed:
            self._post_message("lobby", lobby=changed)

    @cached_property
    def _wants_changes(self) -> bool:
        return self.parameter("changes") == "1"

    def _outdate(self) -> None:
        self._is_outdated = True
        self._changed.set()

    def _post_message(self, type: str, **fields: object) -> None:
        self.post(serialize({"type": type, **fields}).decode())

    def _notified(self, message: Message) -> None:
        match message["type"]:
            case "rematch":
                if self._own is not None:
                    self._post_message(**message)
            case "changed":
                if self._own is None or self._own.concerns(message["player"]):
                    self._outdate()
            case "moved":
                head = message["seq"], "playing", message["turns"]
                if head[0] > self._moved.get(message["game"], (0,))[0]:
                    self._moved[message["game"]] = head
                self._changed.set()
            case "notice":
                self._has_notices = True
                self._changed.set()
            case _:
                self._outdate()

    def _subscribe(self, topics: set[str]) -> None:
        for topic in topics - self._topics:
            pubsub.subscribe(topic, self._notified)
        self._topics |= topics

    def _keep(self, own: Own) -> None:
        self._subscribe({lobby_updates.topic(id) for id in own.ids})
        self._own = own
        self._mine.replace(own.games, own.ids)
        self._invited = serialize([lobby.seen_by(listing, own.ids) for listing in own.offers])

    def _changed_lists(self) -> dict[str, orjson.Fragment]:
        if self._own is None:
            return {}
        open, watch = feed.public.without((*self._own.games, *self._own.offers), self._own.shunned)
        lists = {"invited": self._invited, "mine": self._mine.serialized}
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
            moved, self._moved = self._moved, {}
            self._reads_all, must_read = self._is_outdated, self._is_outdated or self._has_notices
            self._has_notices = self._is_outdated = False
            if not self._reads_all:
                self.take_heads(moved)
            if must_read:
                self._take(await _readings.do(self))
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
        timer = asyncio.get_running_loop().call_later(seconds, self._outdate)
        try:
            await self._changed.wait()
        finally:
            timer.cancel()
        self._changed.clear()

    def _take(self, found: _Reading) -> None:
        assert self._own is not None and self._inbox is not None
        own, inbox, new_notices = found
        if own is not None:
            ticket = self._own.ticket
            self._keep(own)
            self.post_lobby()
            self._follow_turns()
            if own.ticket != ticket:
                self._post_message("quick_match", quick_match=own.ticket)
        for notice in new_notices:
            shown = notices.present(notice, self.language)
            self._post_message("notice", notice=shown, unread=inbox.unread)
        if inbox.unread != self._inbox.unread and not new_notices:
            self._post_message("unread", unread=inbox.unread)
        self._inbox = inbox

    def _enter(self, player: Player) -> presence.Row | None:
        limits.SOCKETS.spend(player.id)
        self._holds_ticket = not player.only_reads
        if player.is_bot and self.is_by_cookie:  # Its owner's tab would accept no challenge.
            return None
        return self.row_for(player, self.parameter("page") or "")


def _players(batch: Batch[MySocket]) -> dict[MySocket, Player]:
    callers = SocketCallers(batch.items)

    def signed_in(socket: MySocket) -> Player:
        if (player := callers.of(socket)) is None:
            raise problems.sign_in_needed()
        return player

    return batch.each(signed_in)


def _admit_all(batch: Batch[MySocket]) -> dict[MySocket, Player]:
    players = _players(batch)
    presence.open_all(batch.each(lambda socket: socket._enter(players[socket])).values())
    present = {players[socket].id for socket in batch.items if socket._holds_ticket}
    for player_id in tickets.searching_live(present):
        tickets.renew(player_id)
    return players


def _read_all(batch: Batch[MySocket]) -> dict[MySocket, _Reading]:
    """Reads once for each player, however many tabs they have."""
    players = _players(batch)
    outdated = {socket: player for socket, player in players.items() if socket._reads_all}
    present = {p.id for s, p in outdated.items() if s._holds_ticket and not s.is_ending}
    owns, by_reader = (
        reading.read_all(outdated.values(), present),
        notices.inboxes(players.values()),
    )
    inboxes = {socket: by_reader[notices.reader_of(player)] for socket, player in players.items()}
    new = {s: inbox.newest - (s._inbox or inbox).newest for s, inbox in inboxes.items()}
    found = notices.oldest_first(set().union(*new.values()))
    return {
        socket: _Reading(
            owns[player.id] if socket in outdated else None,
            inboxes[socket],
            [notice for notice in found if notice.id in new[socket]],
        )
        for socket, player in players.items()
    }


def _suspend_all(batch: Batch[str]) -> dict[str, None]:
    for player_id in tickets.searching_live(batch.items):
        tickets.suspend(player_id)
    return dict.fromkeys(batch.items)


_admissions = Batcher(_admit_all, presence.THREAD)
_readings = Batcher(_read_all, presence.THREAD)
_suspensions = Batcher(_suspend_all, presence.THREAD)
