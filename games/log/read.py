"""Reading the log. Tables are cached in the process, and caught up from it."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from typing import Any

import orjson
from cachetools import LRUCache
from celery import current_app
from django.conf import settings
from django.db import connection, transaction

from clubcore.phrases import Phrase
from clubcore.problems import Conflict, NotFound, Unavailable
from clubcore.threads import BatchSender
from games.engine.events import Event
from games.engine.registry import UnknownRules
from games.engine.table.evolve import replay
from games.engine.table.state import Table
from games.log import hooks

_Row = tuple[Any, ...]

END = 2**31 - 1
_GAMES_A_QUERY = 100
_ROWS_A_LOT = 250
_SELECT = (
    "SELECT game_id, type, seat, data, seq, at, move, mover FROM games_event WHERE game_id = %s"
)

_DAMAGED = Phrase(
    "this game's record is damaged, so it cannot be played or shown; it counts against nobody",
    "запись этой игры повреждена, продолжить или показать её нельзя; никому она в вину не идёт",
)
_TOO_NEW = Phrase(
    "this game was begun by a newer release of the club than this server runs; try again shortly",
    "эта игра начата более новой версией клуба, чем на этом сервере; попробуйте чуть позже",
)

logger = logging.getLogger(__name__)
_tables: LRUCache[str, Table] = LRUCache(settings.CLUB_CACHED_GAMES)
_tables_lock = threading.Lock()


class Damaged(Conflict):
    """A game's log cannot be read. Its cause is the error that reading it raised."""

    def __init__(self) -> None:
        super().__init__(_DAMAGED, rule="game_damaged")


class TooNew(Damaged):
    """A sound log under rules that this release lacks. Another process may well have them."""

    status, code = Unavailable.status, Unavailable.code

    def __init__(self) -> None:
        Conflict.__init__(self, _TOO_NEW, retry_after=5)


def no_such_game() -> NotFound:
    return NotFound(Phrase("there is no such game", "такой игры нет"))


def events(game_id: str, after: int = 0, until: int = END, type: str | None = None) -> list[Event]:
    between = "seq > %s AND seq <= %s ORDER BY seq"
    if type:
        return _select(f"type = %s AND {between}", game_id, type, min(after, END), until)
    return _select(between, game_id, min(after, END), until)


def events_under(game_id: str, receipt: int) -> list[Event]:
    # Sorted here: asked for order, SQLite would walk the whole game instead of the index.
    return sorted(_select("receipt = %s", game_id, receipt), key=lambda event: event.seq)


def load(game_id: str) -> Table:
    """The table as it stands now."""
    return load_with_events(game_id, END)[0]


def load_with_events(game_id: str, after: int) -> tuple[Table, list[Event]]:
    """The table as it stands now, and the events that led to it since `after`, in one query."""
    known = cached(game_id)
    query = f"{_SELECT} AND seq > %s ORDER BY seq"
    return _caught_up(game_id, known, _rows(query, [game_id, _start(known, after)]), after)


def load_all_with_events(afters: dict[str, int]) -> dict[str, tuple[Table, list[Event]]]:
    """Loads many games in few queries. One that is damaged or gone is left out."""
    known = {game_id: cached(game_id) for game_id in afters}
    wanted = [(game_id, _start(known[game_id], after)) for game_id, after in afters.items()]
    found: dict[str, list[_Row]] = {game_id: [] for game_id in afters}
    for start in range(0, len(wanted), _GAMES_A_QUERY):
        some = wanted[start : start + _GAMES_A_QUERY]
        # Given a join or an OR, PostgreSQL misjudges how few events are new, and reads them all.
        query = " UNION ALL ".join([f"{_SELECT} AND seq > %s"] * len(some)) + " ORDER BY seq"
        for row in _rows(query, list(chain.from_iterable(some))):
            found[row[0]].append(row)
    loaded = {}
    for game_id, after in afters.items():
        with suppress(Damaged, NotFound):
            loaded[game_id] = _caught_up(game_id, known[game_id], found[game_id], after)
    return loaded


def from_start(game_id: str) -> Table:
    """Replays the whole log, with no cache and no report of damage."""
    if not (rows := _rows(f"{_SELECT} ORDER BY seq", [game_id])):
        raise no_such_game()
    try:
        return replay(map(_event, rows))
    except UnknownRules as error:
        raise TooNew from error
    except Exception as error:
        raise Damaged from error


def cached(game_id: str) -> Table | None:
    """The table as this process last saw it, which may be behind the log."""
    with _tables_lock:
        return _tables.get(game_id)


def remember(table: Table) -> None:
    with _tables_lock:
        known = _tables.get(table.id)
        if known is None or known.seq < table.seq:
            _tables[table.id] = table


def forget(game_id: str) -> None:
    with _tables_lock:
        _tables.pop(game_id, None)


def forget_all() -> None:
    with _tables_lock:
        _tables.clear()


def _start(known: Table | None, after: int) -> int:
    """The `seq` to read after. The last cached event is read too, to see that it still stands."""
    return min(after, known.seq - 1) if known else 0


def _caught_up(
    game_id: str, known: Table | None, rows: list[_Row], after: int
) -> tuple[Table, list[Event]]:
    if known is None and not rows:
        raise no_such_game()
    if known and not any(row[4:6] == (known.seq, known.at) for row in rows):
        logger.warning("the log of game %s has lost event %s", game_id, known.seq)
        forget(game_id)
        hooks.run_after_rewind(game_id)
        return load_with_events(game_id, after)
    with _reporting_damage(game_id):
        found, known_seq = [_event(row) for row in rows], known.seq if known else 0
        table = replay((event for event in found if event.seq > known_seq), known)
    if table is not known:
        # Inside a transaction, these events may yet be rolled back.
        transaction.on_commit(partial(remember, table))
    return table, [event for event in found if event.seq > after]


def _select(condition: str, game_id: str, *parameters: int | str) -> list[Event]:
    rows = _rows(f"{_SELECT} AND {condition}", [game_id, *parameters])
    with _reporting_damage(game_id):
        return [_event(row) for row in rows]


@contextmanager
def _reporting_damage(game_id: str) -> Iterator[None]:
    """A task sets the game aside, since the reader's own transaction is about to be rolled back."""
    try:
        yield
    except UnknownRules as error:
        raise TooNew from error
    except Exception as error:
        _damage_reports.send(game_id)
        raise Damaged from error


def _report_damage(game_ids: list[str]) -> None:
    current_app.send_task("games.tasks.check_damaged", sorted(set(game_ids)), queue="chores")


def _rows(query: str, parameters: Sequence[str | int]) -> list[_Row]:
    # Without the ORM, whose models would cost more than replaying the events does.
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        # In lots: the driver would keep the interpreter from the moves for all of a long log.
        rows = lot = list(cursor.fetchmany(_ROWS_A_LOT))
        while len(lot) == _ROWS_A_LOT:
            rows += (lot := list(cursor.fetchmany(_ROWS_A_LOT)))
        return rows


def _event(row: _Row) -> Event:
    _, type, seat, data, seq, at, move, by = row
    return Event(type, seat, orjson.loads(data), seq, at, move, by)


_damage_reports = BatchSender("damage reports", _report_damage)
