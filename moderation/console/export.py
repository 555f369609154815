"""Complaints as a spreadsheet, a row each. It names no reporter."""

import csv

from django.db.models import QuerySet
from django.http import HttpResponse

from accounts.models import Player
from moderation import docket, moderators
from moderation.models import AuditEntry, Case, Complaint

_COLUMNS = {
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
    "moderator": "case__verdict__moderator__name",
    "answer": "answer",
}
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def as_csv(moderator: Player, cases: QuerySet[Case]) -> HttpResponse:
    docket.ensure_holds(moderator, moderators.OVERSEE)
    AuditEntry.objects.create(step=AuditEntry.Step.EXPORTED, moderator=moderator)
    response = HttpResponse(
        "\N{BYTE ORDER MARK}",  # Without it Excel misreads Cyrillic.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="complaints.csv"'},
    )
    sheet = csv.writer(response, quoting=csv.QUOTE_ALL)
    sheet.writerow(_COLUMNS)
    complaints = Complaint.objects.filter(case__in=cases.order_by().values("id"))
    sheet.writerows(map(_as_text, row) for row in complaints.values_list(*_COLUMNS.values()))
    return response


def _as_text(value: object) -> str:
    """On one line, and never a formula."""
    text = " ".join(str("" if value is None else value).split())
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
