"""Reads any number of rows in flat memory.

`QuerySet.iterator` does not: with no server-side cursors, which PgBouncer would lose between
transactions, libpq holds the whole result, and on SQLite it keeps a read open while it lasts.
"""

import pickle
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connection, transaction
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
Row = TypeVar("Row")

SIZE = 500
_SPOOL_BYTES = 64 * 1024


def of(found: QuerySet[M, Row]) -> Iterator[list[Row]]:
    """The rows that match now, a lot at a time and in order. One deleted meanwhile is left out.

    `found` may not be sliced, nor filtered across a relation to many.
    """
    by_key = found.all()
    by_key.query.clear_where()  # Or a planner may walk all that matches, for each lot.
    for keys in _lots_of_keys(found.values_list("pk")):
        yield list(by_key.filter(pk__in=keys))


def rows(found: QuerySet[M, Row]) -> Iterator[Row]:
    return chain.from_iterable(of(found))


def keys(column: QuerySet[Any, Any]) -> Iterator[Any]:
    """The values of a `values_list` of one column, of text or of numbers."""
    return chain.from_iterable(_lots_of_keys(column))


def _lots_of_keys(column: QuerySet[Any, Any]) -> Iterator[list[Any]]:
    """Sets all the keys aside first, so that the query is over before the caller's work begins."""
    try:
        sql, parameters = column.query.sql_with_params()
    except EmptyResultSet:
        return
    # PostgreSQL's cursor needs a transaction. On SQLite one would take the write lock.
    scope = transaction.atomic() if connection.vendor == "postgresql" else nullcontext()
    with SpooledTemporaryFile(_SPOOL_BYTES) as spool:
        count = 0
        with scope, connection.chunked_cursor() as cursor:
            cursor.execute(sql, parameters)
            while lot := cursor.fetchmany(SIZE):
                pickle.dump([row[0] for row in lot], spool)
                count += 1
        spool.seek(0)
        for _ in range(count):
            yield pickle.load(spool)
