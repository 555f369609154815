"""Copies an embedded club, row for row, into an empty PostgreSQL database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from accounts.models import Player
from clubsite.operations import database

_SOURCE = "embedded"
_HEARTBEAT_SECONDS = 2  # A club that is running writes within this time.


class CannotMove(Exception):
    pass


def move_in(folder: Path) -> int:
    """All or nothing. Returns the number of rows."""
    with _opened(folder) as source:
        _ensure_same_key(folder)
        database.migrate()
        if _migrations(source) != _migrations(connection):
            raise CannotMove(f"{folder} is of another release: run `migrate` on it first")
        models = apps.get_models(include_auto_created=True)
        stored = [model for model in models if model._meta.managed and not model._meta.proxy]
        with transaction.atomic(), _standing_still(source):
            _empty(stored)
            rows = sum(_copy(model) for model in stored)
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), stored):
                    cursor.execute(statement)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return rows


@contextmanager
def _opened(folder: Path) -> Iterator[BaseDatabaseWrapper]:
    path = folder / settings.CLUB_DATABASE_FILE
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    connections.settings[_SOURCE] = connection.settings_dict | config
    try:
        path.open("rb").close()
        _migrations(connections[_SOURCE])
    except (OSError, DatabaseError) as error:
        raise CannotMove(f"cannot read a club in {folder}: {error}") from None
    yield connections[_SOURCE]
    connections[_SOURCE].close()


def _migrations(of: BaseDatabaseWrapper) -> set[tuple[str, str]]:
    return set(MigrationRecorder(of).applied_migrations())


def _ensure_same_key(folder: Path) -> None:
    path = folder / settings.CLUB_SECRET_KEY_FILE
    if path.exists() and path.read_text().strip() != settings.SECRET_KEY:
        raise CannotMove(
            f"set CLUB_SECRET_KEY to the text of {path}: with another key every browser is"
            " signed out, and its guest is lost"
        )


@contextmanager
def _standing_still(source: BaseDatabaseWrapper) -> Iterator[None]:
    def version() -> object:
        with source.cursor() as cursor:
            return cursor.execute("PRAGMA data_version").fetchone()

    first, began = version(), time.monotonic()
    yield
    time.sleep(max(0, began + _HEARTBEAT_SECONDS - time.monotonic()))
    if version() != first:
        raise CannotMove("the embedded club is still running: stop it, or its next moves are lost")


def _empty(models: list[type[Model]]) -> None:
    """Of what the migrations made, such as permissions, whose ids differ from the source's."""
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK {tables}")
        if Player.objects.exists():
            raise CannotMove("the database of DATABASE_URL has players already: give an empty one")
        cursor.execute(f"TRUNCATE {tables}")


def _copy(model: type[Model]) -> int:
    quoted, fields = connection.ops.quote_name, model._meta.local_concrete_fields
    columns = ", ".join(quoted(str(field.column)) for field in fields)
    rows = model._base_manager.using(_SOURCE).order_by().values_list(*(f.attname for f in fields))
    with connection.cursor() as cursor:
        with cursor.copy(f"COPY {quoted(model._meta.db_table)} ({columns}) FROM STDIN") as copy:
            for row in rows.iterator():
                values = zip(fields, row, strict=True)
                copy.write_row([field.get_db_prep_save(v, connection) for field, v in values])
        return int(cursor.rowcount)
