"""The append that serves any commit: its events and all that follows, in one transaction."""

from collections.abc import Callable

import orjson
from django.db import IntegrityError, connection, transaction
from psycopg.errors import UniqueViolation

from clubcore import sql
from games.engine.table.state import Table
from games.log import derived, hooks
from games.log.commit import COLUMNS, Commit

Guard = Callable[[Table], None]

INSERT = f"INSERT INTO games_event ({', '.join(COLUMNS)})"
INSERT_ROW = f"{INSERT} VALUES ({', '.join(['%s'] * len(COLUMNS))})"
_MOVE_HEAD = "UPDATE games_game SET seq = {}, due = {}, turns = {} WHERE id = {}"
_PREVIOUS = "SELECT 1 FROM games_event WHERE game_id = {} AND seq = {} AND at = COALESCE({}, at)"


class _Overtaken(Exception):
    pass


def append(commit: Commit, guard: Guard | None = None) -> bool:
    """Stores the commit, or returns False if the log is no longer where it was decided.

    `guard` may raise, and then nothing is stored.
    """
    try:
        with transaction.atomic():
            # The game's row goes first, as in the fast append, so that the two cannot deadlock.
            seq, due, turns = commit.head
            sql.change(_MOVE_HEAD, seq, due, orjson.dumps(turns).decode(), commit.table.id)
            _ensure_no_gap(commit)
            _insert(commit)
            if guard:
                guard(commit.table)
            if commit.reshapes:
                derived.write(commit.table)
            hooks.run_in_transaction(commit)
    except _Overtaken:
        return False
    return True


def _ensure_no_gap(commit: Commit) -> None:
    """A database that failed over to a replica may lack the event that the commit follows."""
    seq, at = commit.base
    if seq and not sql.select(_PREVIOUS, commit.table.id, seq, at):
        raise _Overtaken


def _insert(commit: Commit) -> None:
    try:
        with connection.cursor() as cursor:
            cursor.executemany(INSERT_ROW, commit.rows())
    except IntegrityError as error:
        # Any other refusal would come again, however often the command were decided anew.
        if not _is_duplicate(error.__cause__):
            raise
        raise _Overtaken from error


def _is_duplicate(cause: BaseException | None) -> bool:
    sqlite_name = getattr(cause, "sqlite_errorname", None)
    return isinstance(cause, UniqueViolation) or sqlite_name == "SQLITE_CONSTRAINT_PRIMARYKEY"
