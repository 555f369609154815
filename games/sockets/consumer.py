"""`/ws/v1/games/{id}`: a game's events out, and its player's moves in."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

from accounts import socket_grounds
from accounts.authentication import SocketCallers
from accounts.directory import NameTags, name_tags
from accounts.models import Player
from clubcore import problems, scopes
from clubcore.batches import Batch, Batcher
from clubcore.phrases import Phrase
from clubcore.pubsub import Message, pubsub
from clubcore.rate_limits import Allowance
from clubcore.revocations import Grounds
from clubcore.sockets import NO_LONGER_ALLOWED, TRY_AGAIN
from games.engine import moments
from games.engine.events import Event
from games.engine.table import seating
from games.engine.table.commands import Reconnect
from games.engine.table.state import Table
from games.log import read, write
from games.now import now
from games.play import access, admission, limits, moves, presenting
from games.sockets import presence
from games.sockets.attended import AttendedSocket
from games.sockets.hub import hub

FAR_BEHIND = 500  # Events. A socket that asks for more must not hold up the others' openings.

_BAD_AFTER = Phrase(
    "after must be a seq of this game, from 0 to {seq}",
    "after — это номер события этой игры, от 0 до {seq}",
)
_NOT_A_MOVE = Phrase(
    'send {"type": "move", "move": TEXT}, with an id of 1 to 128 characters and a whole number'
    " as seen if you wish",
    'ход — это {"type": "move", "move": ТЕКСТ}; по желанию — id от 1 до 128 знаков'
    " и целое число seen",
)
_SHARE_KEYS = Grounds(lambda keys: set(keys).difference(access.shared_games(keys)))


# By the query parameter that asks for it: each runs beside a player's socket, and may post to it.
SIDELINES: dict[str, Callable[["GameSocket"], Coroutine[Any, Any, None]]] = {}


class _Admitted(NamedTuple):
    player: Player | None
    table: Table


class GameSocket(AttendedSocket):
    token_scope = "read"
    ids: tuple[str, ...] = ()
    cursor = 0
    _share_topic: str | None = None
    _sidelines: tuple[asyncio.Task[None], ...] = ()
    _allowance: Allowance | None = None
    _rechecking: asyncio.Task[None] | None = None
    _may_watch_unseated = True
    _is_let_in_by_share = False
    _is_member = False
    _token_scopes: tuple[str, ...] | None = None

    @property
    def game_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["game_id"])

    async def connect(self) -> None:
        changes_heard = hub.changes_heard
        hello, names = await (_long_openings if self._is_far_behind() else _openings).do(self)
        self.post(hello)
        hub.enter(self.game_id, self, names)
        socket_grounds.depend_on_caller(self, self._is_member)
        if self.ids:
            self.depend_on(socket_grounds.NO_BAN, self.ids[0])
            self._allowance = Allowance(limits.MOVES, self.ids[0])
            asked = [run for name, run in SIDELINES.items() if self.parameter(name) == "1"]
            self._sidelines = tuple(asyncio.create_task(run(self)) for run in asked)
        if hub.changes_heard != changes_heard:  # One may have come after the reading.
            hub.rooms[self.game_id].names_read_at = 0
            self.check_caller()
        if share := self.parameter("share"):
            if self._is_let_in_by_share:
                self.depend_on(_SHARE_KEYS, share)
            self._share_topic = access.share_topic(share[:64])
            pubsub.subscribe(self._share_topic, self._share_changed)

    async def receive_json(self, content: dict[str, Any], **kwargs: Any) -> None:
        if content.get("type") == "visibility":
            await super().receive_json(content)
            return
        if content.get("type") != "move":
            raise problems.Invalid(_NOT_A_MOVE)
        command = moves.read_move(self.ids, content)
        if self._allowance is None:
            raise problems.sign_in_needed()
        scopes.ensure(self._token_scopes, "play")
        await self._allowance.spend()
        commit = await moves.make_on_loop(self.game_id, command)
        self.post_json({"type": "ack", "id": content.get("id"), "seq": commit.seq})

    async def disconnect(self, code: int | None = None) -> None:
        hub.leave(self.game_id, self)
        if self._share_topic is not None:
            pubsub.unsubscribe(self._share_topic, self._share_changed)
        for sideline in self._sidelines:
            sideline.cancel()
        await super().disconnect(code)

    def may_stay(self, table: Table) -> bool:
        """Who came to a private table by invitation may not watch it start without them."""
        is_removed = any(id in self.ids for id in table.barred)
        if not self._may_watch_unseated and (table.status != "waiting" or is_removed):
            self.end(NO_LONGER_ALLOWED)
            return False
        return True

    def check_caller(self) -> None:
        self._rechecking = asyncio.create_task(self._admit_again())

    @staticmethod
    def _open_all(batch: Batch["GameSocket"]) -> dict["GameSocket", tuple[str, NameTags]]:
        """Lets sockets in, notes their players' coming, and gives each its `hello` and names."""
        admitted = GameSocket._admit_all(batch)
        afters = batch.each(lambda socket: socket._after(admitted[socket].table))
        rows = batch.each(lambda socket: socket._enter(*admitted[socket]))
        presence.open_all(rows.values())

        wanted = {s.game_id: afters[s] for s in sorted(rows, key=afters.__getitem__, reverse=True)}
        # Read again, now that whoever closes a socket to these games sees the rows.
        logs = read.load_all_with_events(wanted)
        returning = {
            socket
            for socket, row in rows.items()
            if row and row.game_id in logs and seating.is_away(logs[row.game_id][0], socket.ids)
        }
        if returning:
            _note_returns(batch, returning)
            logs = read.load_all_with_events(wanted)
        names = name_tags(id for table, _ in logs.values() for id in table.named)

        def greet(socket: GameSocket) -> tuple[str, NameTags]:
            if socket.game_id not in logs:
                raise read.Damaged
            table, events = logs[socket.game_id]
            missed = [event for event in events if event.seq > afters[socket]]
            own = {id: names[id] for id in table.named}
            return socket._hello(admitted[socket].player, table, missed, own), own

        return batch.each(greet)

    @staticmethod
    def _admit_all(batch: Batch["GameSocket"]) -> dict["GameSocket", _Admitted]:
        players = batch.each(SocketCallers(batch.items).of)
        logs = read.load_all_with_events({socket.game_id: read.END for socket in batch.items})
        sanctioned = admission.ever_sanctioned(players.values())

        def admit(socket: GameSocket) -> _Admitted:
            game_id, player = socket.game_id, players[socket]
            table = logs[game_id][0] if game_id in logs else read.load(game_id)  # Which says why.
            socket._admit(player, table, is_doubted=player is not None and player.id in sanctioned)
            return _Admitted(player, table)

        return batch.each(admit)

    def _enter(self, player: Player | None, table: Table) -> presence.Row | None:
        limits.SOCKETS.spend(player.id if player else (self.scope["client"] or [""])[0])
        if player is None:
            return None
        is_seated = table.seat_of(player.ids) is not None
        may_play = table.status == "waiting" or (table.status == "playing" and is_seated)
        game_id = table.id if may_play else presence.NO_GAME
        return self.row_for(player, access.page_of(table.id), game_id)

    def _hello(
        self, player: Player | None, table: Table, events: list[Event], names: NameTags
    ) -> str:
        viewer, self.cursor = access.viewer(player, table), table.seq
        hello = {
            "type": "hello",
            "events": presenting.events(table, events, viewer),
            "game": presenting.game(table, viewer, names),
            "now": moments.to_text(now()),
        }
        return orjson.dumps(hello).decode()

    def _admit(self, player: Player | None, table: Table, is_doubted: bool) -> None:
        share = self.parameter("share")
        access.ensure_may_watch(player, table, self.parameter("invite"), share)
        if player is not None and is_doubted:
            admission.ensure_may_connect(player)
        if table.terms.private:
            self._is_let_in_by_share = bool(share) and not access.belongs(player, table)
            self._may_watch_unseated = access.may_watch_private(player, table, share)
        self.ids = player.ids if player else ()
        self._token_scopes = player.token_scopes if player else None
        self._is_member = player is not None and not player.guest

    def _after(self, table: Table) -> int:
        text = self.parameter("after")
        if text is None:
            return read.END
        if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) <= table.seq):
            raise problems.Invalid(_BAD_AFTER.fill(seq=table.seq))
        return int(text)

    def _is_far_behind(self) -> bool:
        table = read.cached(self.game_id)
        with suppress(problems.Invalid):  # It is refused in its turn.
            return table is not None and table.seq - self._after(table) > FAR_BEHIND
        return False

    def _share_changed(self, message: Message) -> None:
        self.check_caller()

    async def _admit_again(self) -> None:
        was_known = bool(self.ids)
        try:
            await _admissions.do(self)
        except problems.Problem:
            self.end(NO_LONGER_ALLOWED)
        except problems.DATABASE_AWAY:
            self.end(TRY_AGAIN)
        else:
            if was_known and not self.ids:
                self.end(NO_LONGER_ALLOWED)


def _note_returns(batch: Batch[GameSocket], returning: set[GameSocket]) -> None:
    noted = presence.arrive_all((socket.game_id, socket.ids) for socket in returning)

    def note_alone(socket: GameSocket) -> None:
        if socket in returning and socket.game_id not in noted:
            write.execute(socket.game_id, Reconnect(socket.ids))

    batch.each(note_alone)


_admissions = Batcher(GameSocket._admit_all, presence.THREAD)
_openings = Batcher(GameSocket._open_all, presence.THREAD)
_long_openings = Batcher(GameSocket._open_all, ThreadPoolExecutor(1, "long openings"), most=1)
