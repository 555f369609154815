"""How the promise of an answer is being kept. Appeals count like complaints."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import median
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from moderation.models import Appeal, Case, Complaint


class Wait(NamedTuple):
    case_id: str
    filed_at: datetime
    due_at: datetime
    answered_at: datetime | None


def waits(cases: QuerySet[Case], since: datetime, until: datetime | None = None) -> list[Wait]:
    """Those that had not ended by `since`, and had begun by `until`."""
    of_cases = Exists(cases.filter(id=OuterRef("case")))
    begun = Q(filed_at__lt=until) if until else Q()
    return [
        Wait(*row)
        for model in (Complaint, Appeal)
        for recent in (Q(answered_at=None), Q(answered_at__gte=since))  # Each has its index.
        for row in model.objects.filter(recent, begun, of_cases)
        .order_by()
        .values_list(*Wait._fields)
    ]


def open_at(among: Sequence[Wait], moment: datetime) -> int:
    begun = (wait for wait in among if wait.filed_at <= moment)
    return len({w.case_id for w in begun if w.answered_at is None or w.answered_at > moment})


def time_to_answer(among: Sequence[Wait], start: datetime, end: datetime) -> timedelta | None:
    """The median, of the answers given in this period."""
    seconds = [
        (wait.answered_at - wait.filed_at).total_seconds()
        for wait in among
        if wait.answered_at and start <= wait.answered_at < end
    ]
    return timedelta(seconds=median(seconds)) if seconds else None


def share_in_time(among: Sequence[Wait], start: datetime, end: datetime) -> float | None:
    """Each wait counts when it is settled: at an answer in time, or when its time runs out. So one
    that is overdue and still unanswered is a miss."""
    kept = [
        wait.answered_at is not None and wait.answered_at <= wait.due_at
        for wait in among
        if start <= min(wait.due_at, wait.answered_at or wait.due_at) < end
    ]
    return sum(kept) / len(kept) if kept else None
