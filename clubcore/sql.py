"""Plain SQL for the hot paths, where the ORM would take longer to spell a query than it runs."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import chain
from typing import Any

from django.db import connection


class Rows(list[Sequence[object]]):
    """A parameter that is spelled `(a, b), (c, d)`, for `VALUES`."""


def select(statement: str, *parameters: object) -> list[tuple[Any, ...]]:
    """Each `{}` takes a parameter. A collection is spelled `a, b`, and may not be empty."""
    with connection.cursor() as cursor:
        cursor.execute(*bound(statement, *parameters))
        return list(cursor.fetchall())


def change(statement: str, *parameters: object) -> int:
    """Runs a statement as `select` does, and returns how many rows it changed."""
    with connection.cursor() as cursor:
        cursor.execute(*bound(statement, *parameters))
        return int(cursor.rowcount)


def moment(at: datetime | None) -> object:
    """A time as the ORM would store it."""
    return connection.ops.adapt_datetimefield_value(at)


def bound(statement: str, *parameters: object) -> tuple[str, list[Any]]:
    """The statement and its values, as a cursor or `raw` takes them."""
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


def _listed(mark: str, items: Collection[object]) -> str:
    return ", ".join([mark] * len(items))
