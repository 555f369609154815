"""Reading the log. Tables are cached in the process, and caught up from it."""

import threading
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any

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
_GAMES_A_QUERY = 100
_SELECT = (
    "SELECT game_id, type, seat, data, seq, at, move, mover FROM games_event WHERE game_id = %s"
)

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
    return _caught_up(known, events(game_id, min(after, _seq(known))), after)


def load_all_with_events(afters: dict[str, int]) -> dict[str, tuple[Table, list[Event]]]:
    """As `load_with_events`, for many games in few queries."""
    known = {game_id: cached(game_id) for game_id in afters}
    wanted = [(game_id, min(after, _seq(known[game_id]))) for game_id, after in afters.items()]
    found: dict[str, list[Event]] = {game_id: [] for game_id in afters}
    for start in range(0, len(wanted), _GAMES_A_QUERY):
        some = wanted[start : start + _GAMES_A_QUERY]
        # Given a join or an OR, PostgreSQL misjudges how few events are new, and reads them all.
        query = " UNION ALL ".join([f"{_SELECT} AND seq > %s"] * len(some)) + " ORDER BY seq"
        for row in _rows(query, list(chain.from_iterable(some))):
            found[row[0]].append(_event(row))
    return {id: _caught_up(known[id], found[id], after) for id, after in afters.items()}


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


def _seq(known: Table | None) -> int:
    return known.seq if known else 0


def _caught_up(known: Table | None, found: list[Event], after: int) -> tuple[Table, list[Event]]:
    if known is None and not found:
        raise no_such_game()
    known_seq = _seq(known)
    table = replay((event for event in found if event.seq > known_seq), known)
    if table is not known:
        # Inside a transaction, these events may yet be rolled back.
        transaction.on_commit(partial(remember, table))
    return table, [event for event in found if event.seq > after]


def _select(condition: str, *parameters: str | int) -> list[Event]:
    return [_event(row) for row in _rows(f"{_SELECT} AND {condition}", parameters)]


def _rows(query: str, parameters: Sequence[str | int]) -> list[tuple[Any, ...]]:
    # Without the ORM, whose models would cost more than replaying the events does.
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return list(cursor.fetchall())


def _event(row: tuple[Any, ...]) -> Event:
    _, type, seat, data, seq, at, move, by = row
    return Event(type, seat, orjson.loads(data), seq, at, move, by)
