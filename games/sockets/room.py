"""This process's sockets to one game. Each has a cursor, and gets the events after it."""

from collections.abc import Sequence
from typing import Protocol

import orjson

from accounts.directory import NameTags
from games.engine.events import Event, Json, Millis
from games.engine.protocol import Viewer
from games.engine.table import secrecy
from games.engine.table.state import Table
from games.log.commit import Commit
from games.now import now
from games.play import presenting

NAMES_LAST: Millis = 600_000  # For a change whose message was lost.


class Watcher(Protocol):
    ids: tuple[str, ...]
    cursor: int  # The last seq that it was sent.

    def post(self, text: str) -> None: ...

    def end(self, code: int) -> None: ...

    def may_stay(self, table: Table) -> bool: ...

    def check_caller(self) -> None: ...


class Room:
    __slots__ = ("names", "names_read_at", "watchers")

    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.names: NameTags = {}
        self.names_read_at: Millis = 0

    @property
    def cursor(self) -> int:
        return min(watcher.cursor for watcher in self.watchers)

    def learn(self, names: NameTags) -> None:
        self.names |= names
        self.names_read_at = now()

    def doubt(self, player: str | None) -> None:
        """Checks again a player whose name or rights have changed; with None, all names."""
        if any(player in (None, id, tag["id"]) for id, tag in self.names.items()):
            self.names_read_at = 0
        for watcher in self.watchers:
            if player in watcher.ids:
                watcher.check_caller()

    def knows_names_at(self, table: Table) -> bool:
        is_fresh = now() - self.names_read_at < NAMES_LAST
        return is_fresh and self.names.keys() >= set(table.named)

    def deliver(self, table: Table, events: Sequence[Event]) -> bool:
        """Sends each socket its update. Returns False if one has a gap, and so got nothing."""
        is_open = secrecy.is_open(table, now())
        shared = presenting.for_everyone(table, self.names)
        updates: dict[tuple[int | None, int], str] = {}  # One for each kind of viewer.
        is_whole, has_reshaped = True, Commit(table, list(events)).reshapes
        for watcher in tuple(self.watchers):
            if watcher.cursor >= table.seq:
                continue
            if not events or watcher.cursor + 1 < events[0].seq:
                is_whole = False
                continue
            seat = table.seat_of(watcher.ids)
            if seat is None and not watcher.may_stay(table):
                continue
            if (key := (seat, watcher.cursor)) not in updates:
                fresh = events[watcher.cursor + 1 - events[0].seq :]
                is_all_new = has_reshaped and Commit(table, list(fresh)).reshapes
                viewer = Viewer(seat, is_open)
                updates[key] = self._update(table, fresh, viewer, None if is_all_new else shared)
            watcher.post(updates[key])
            watcher.cursor = table.seq
        return is_whole

    def _update(
        self, table: Table, fresh: Sequence[Event], viewer: Viewer, shared: Json | None
    ) -> str:
        if shared is None:
            game = presenting.game(table, viewer, self.names)
        else:
            game = presenting.for_viewer(table, viewer, shared)
        events = presenting.events(table, fresh, viewer)
        return orjson.dumps({"type": "update", "events": events, "game": game}).decode()
