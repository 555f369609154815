"""Plain SQL for the hot paths, where the ORM would take longer to spell a query than it runs."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


class Rows(list[Sequence[object]]):
    """A parameter that is spelled `(a, b), (c, d)`, for `VALUES`."""


def select(statement: str, *parameters: object) -> list[tuple[Any, ...]]:
    """Each `{}` takes a parameter. A collection is spelled `a, b`, and may not be empty."""
    with connection.cursor() as cursor:
        cursor.execute(*_bound(statement, parameters))
        return list(cursor.fetchall())


def instances(model: type[M], statement: str, *parameters: object) -> list[M]:
    """Does what `objects.raw` does for a query of all the model's columns, and maybe of others.

    That works out on each call which columns are whose, and this does so once.
    """
    with connection.cursor() as cursor:
        cursor.execute(*_bound(statement, parameters))
        names, rows = tuple(column[0] for column in cursor.description), cursor.fetchall()
    own, others = _layout(model, names)
    database, found = connections[DEFAULT_DB_ALIAS], []
    for row in rows:
        values = []
        for place, column, converters in own:
            value = row[place]
            for convert in converters:
                value = convert(value, column, database)
            values.append(value)
        found.append(instance := model.from_db(DEFAULT_DB_ALIAS, names, values))
        vars(instance).update((name, row[place]) for place, name in others)
    return found


def change(statement: str, *parameters: object) -> int:
    """Runs a statement as `select` does, and returns how many rows it changed."""
    with connection.cursor() as cursor:
        cursor.execute(*_bound(statement, parameters))
        return int(cursor.rowcount)


def insert(model: type[Model], rows: Sequence[Mapping[str, Any]], *, over: str = "") -> None:
    """Inserts rows that have the same fields, and no defaults to be filled in.

    With `over`, a unique field, a row that has its value already is overwritten.
    """
    database = connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = [model._meta.get_field(name) for name in rows[0]]
    columns = [f'"{field.column}"' for field in fields]
    statement = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES {{}}"
    if over:
        changes = (f"{column} = excluded.{column}" for column in columns if column != f'"{over}"')
        statement += f" ON CONFLICT ({over}) DO UPDATE SET {', '.join(changes)}"
    stored = Rows(
        [field.get_db_prep_save(row[field.attname], database) for field in fields] for row in rows
    )
    change(statement, stored)


def for_update() -> str:
    """The end of a query that locks its rows. On SQLite a transaction holds everything."""
    return " FOR NO KEY UPDATE" if connection.vendor == "postgresql" else ""


def moment(at: datetime | None) -> object:
    """A time as the ORM would store it."""
    return connection.ops.adapt_datetimefield_value(at)


def _bound(statement: str, parameters: Sequence[object]) -> tuple[str, list[Any]]:
    marks: list[str] = []
    values: list[Any] = []
    for parameter in parameters:
        if isinstance(parameter, Rows):
            marks.append(_listed(f"({_listed('%s', parameter[0])})", parameter))
            values += chain.from_iterable(parameter)
        elif isinstance(parameter, list | tuple | set):
            marks.append(_listed("%s", parameter))
            values += parameter
        else:
            marks.append("%s")
            values.append(parameter)
    return statement.format(*marks), values


@cache
def _layout(model: type[Model], names: tuple[str, ...]) -> tuple[list[Any], list[tuple[int, str]]]:
    """Each field's place in a row, with its column and converters; each other column's place."""
    places, own = {name: place for place, name in enumerate(names)}, []
    field: Any
    for field in model._meta.concrete_fields:
        column = field.cached_col
        converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        own.append((places.pop(field.column), column, converters))
    return own, [(place, name) for name, place in places.items()]


def _listed(mark: str, items: Collection[object]) -> str:
    return ", ".join([mark] * len(items))
