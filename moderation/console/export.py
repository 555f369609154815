"""Spreadsheets: of complaints, a row each, and of the report. None names a reporter."""

import csv
from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpResponse

from accounts.models import Player
from moderation import docket, moderators
from moderation.console import speech
from moderation.models import AuditEntry, Case, Complaint

_COLUMNS: dict[str, str | Coalesce] = {
    "case": "case_id",
    "game": "case__game_id",
    "accused": "case__accused__name",
    "status": "case__status",
    "reason": "reason",
    "text": "text",
    "filed_at": "filed_at",
    "due_at": "due_at",
    "answered_at": "answered_at",
    "overdue": "overdue",
    "moderator": Coalesce(
        "case__verdict__moderator__name", "case__joined_to__verdict__moderator__name"
    ),
    "answer": "answer",
}
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def as_csv(moderator: Player, cases: QuerySet[Case]) -> HttpResponse:
    complaints = Complaint.objects.filter(case__in=cases.order_by().values("id"))
    return sheet(moderator, "complaints", _COLUMNS, complaints.values_list(*_COLUMNS.values()))


def sheet(
    moderator: Player, name: str, columns: Iterable[str], rows: Iterable[Iterable[object]]
) -> HttpResponse:
    docket.ensure_holds(moderator, moderators.OVERSEE)
    AuditEntry.objects.create(step=AuditEntry.Step.EXPORTED, moderator=moderator)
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
    if isinstance(value, datetime):
        value = speech.local(value)
    text = " ".join(str("" if value is None else value).split())
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
