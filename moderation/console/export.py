"""Spreadsheets: of complaints, a row each, and of the report. None names a reporter."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http.response import HttpResponseBase

from accounts.models import Player
from clubcore import lots, spreadsheets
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


def as_csv(moderator: Player, cases: QuerySet[Case]) -> HttpResponseBase:
    complaints = Complaint.objects.filter(case__in=cases.order_by().values("id"))
    rows = lots.rows(complaints.values_list(*_COLUMNS.values()))
    return sheet(moderator, "complaints", _COLUMNS, rows)


def sheet(
    moderator: Player, name: str, columns: Iterable[str], rows: Iterable[Iterable[object]]
) -> HttpResponseBase:
    docket.ensure_holds(moderator, moderators.OVERSEE)
    AuditEntry.objects.create(step=AuditEntry.Step.EXPORTED, moderator=moderator)
    return spreadsheets.download(name, columns, (map(_in_local_time, row) for row in rows))


def _in_local_time(value: object) -> object:
    return speech.local(value) if isinstance(value, datetime) else value
