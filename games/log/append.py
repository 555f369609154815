"""The append that serves any commit: its events and all that follows, in one transaction."""

from collections.abc import Callable

from django.db import IntegrityError, connection, transaction
from psycopg.errors import UniqueViolation

from games.company.results import settlement
from games.engine.table.state import Table
from games.log import derived
from games.log.commit import COLUMNS, Commit, head
from games.models import Game

Guard = Callable[[Table], None]

INSERT = f"INSERT INTO games_event ({', '.join(COLUMNS)})"
INSERT_ROW = f"{INSERT} VALUES ({', '.join(['%s'] * len(COLUMNS))})"


class _Overtaken(Exception):
    pass


def append(commit: Commit, guard: Guard | None = None) -> bool:
    """False if another commit got there first. `guard` may raise, and then nothing is stored."""
    try:
        with transaction.atomic():
            # The game's row goes first, as in the fast append, so that the two cannot deadlock.
            Game.objects.filter(id=commit.table.id).update(**head(commit.table)._asdict())
            _insert(commit)
            if guard:
                guard(commit.table)
            if commit.reshapes:
                derived.write(commit.table)
            settlement.follow(commit)
    except _Overtaken:
        return False
    return True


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
