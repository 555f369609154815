"""Reading the log. Tables are cached in the process, and caught up from it."""

import threading
from functools import partial

import orjson
from cachetools import LRUCache
from django.conf import settings
from django.db import connection, transaction

from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from games.engine.events import Event
from games.engine.table.evolve import replay
from games.engine.table.state import Table

END = 2**31 - 1
_SELECT = "SELECT type, seat, data, seq, at, move, mover FROM games_event WHERE game_id = %s"

_tables: LRUCache[str, Table] = LRUCache(settings.CLUB_CACHED_GAMES)
_tables_lock = threading.Lock()


def no_such_game() -> NotFound:
    return NotFound(Phrase("there is no such game", "такой игры нет"))


def events(game_id: str, after: int = 0, until: int = END) -> list[Event]:
    return _select("seq > %s AND seq <= %s ORDER BY seq", game_id, min(after, END), until)


def events_under(game_id: str, receipt: int) -> list[Event]:
    # Sorted here: asked for order, SQLite would walk the whole game instead of the index.
    return sorted(_select("receipt = %s", game_id, receipt), key=lambda event: event.seq)


def load(game_id: str) -> Table:
    """The table as it stands now."""
    return load_with_events(game_id, END)[0]


def load_with_events(game_id: str, after: int) -> tuple[Table, list[Event]]:
    """The table as it stands now, and the events that led to it since `after`, in one query."""
    known = cached(game_id)
    known_seq = known.seq if known else 0
    found = events(game_id, min(after, known_seq))
    if known is None and not found:
        raise no_such_game()
    table = replay((event for event in found if event.seq > known_seq), known)
    if table is not known:
        # Inside a transaction, these events may yet be rolled back.
        transaction.on_commit(partial(remember, table))
    return table, [event for event in found if event.seq > after]


def cached(game_id: str) -> Table | None:
    """It may be behind the log."""
    with _tables_lock:
        return _tables.get(game_id)


def remember(table: Table) -> None:
    with _tables_lock:
        known = _tables.get(table.id)
        if known is None or known.seq < table.seq:
            _tables[table.id] = table


def forget_all() -> None:
    with _tables_lock:
        _tables.clear()


def _select(condition: str, *parameters: str | int) -> list[Event]:
    # Without the ORM, whose models would cost more than replaying the events does.
    with connection.cursor() as cursor:
        cursor.execute(f"{_SELECT} AND {condition}", parameters)
        return [
            Event(type, seat, orjson.loads(data), seq, at, move, by)
            for type, seat, data, seq, at, move, by in cursor.fetchall()
        ]
