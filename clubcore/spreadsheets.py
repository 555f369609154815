"""A table as a CSV file, in which users' text stays text."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain

from django.http.response import HttpResponseBase

from clubcore import downloads

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def download(
    name: str, columns: Iterable[str], rows: Iterable[Iterable[object]]
) -> HttpResponseBase:
    lines = _lines(chain([columns], (map(_as_text, row) for row in rows)))
    return downloads.attachment(f"{name}.csv", "text/csv; charset=utf-8", lines)


def _lines(rows: Iterable[Iterable[str]]) -> Iterator[bytes]:
    yield "\N{BYTE ORDER MARK}".encode()  # Without it Excel misreads Cyrillic.
    for row in rows:
        line = StringIO()
        csv.writer(line, quoting=csv.QUOTE_ALL).writerow(row)
        yield line.getvalue().encode()


def _as_text(value: object) -> str:
    """On one line, and never a formula."""
    text = " ".join(str("" if value is None else value).split())
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) and not isinstance(value, int) else text
