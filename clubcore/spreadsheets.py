"""A table as a CSV file, in which users' text stays text."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def download(name: str, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> HttpResponse:
    response = HttpResponse(
        "\N{BYTE ORDER MARK}",  # Without it Excel misreads Cyrillic.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}.csv"'},
    )
    writer = csv.writer(response, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    writer.writerows(map(_as_text, row) for row in rows)
    return response


def _as_text(value: object) -> str:
    """On one line, and never a formula."""
    text = " ".join(str("" if value is None else value).split())
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) and not isinstance(value, int) else text
