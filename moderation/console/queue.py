"""The queue: the cases that wait for an answer, the least time left first."""

import re
from collections import Counter
from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.text import Truncator

from accounts import naming
from clubcore.phrases import Phrase
from moderation import docket, moderators
from moderation.console import cells, speech
from moderation.console.cells import column
from moderation.console.listing import Choice, Listing, moderator_of
from moderation.console.speech import label
from moderation.models import Case, Complaint
from moderation.wording import reasons

_WAITING = Q(due_at__isnull=False)
_EVERYTHING = ("closed", "all")


def _has_complaint(condition: Q) -> Q:
    return Q(Exists(Complaint.objects.filter(condition, case=OuterRef("id"))))


def _shown(request: HttpRequest) -> str:
    """A search looks through the closed cases too, unless told otherwise."""
    default = "all" if request.GET.get("q") else "waiting"
    return shown if (shown := request.GET.get("show")) in Showing.options else default


class Showing(Choice):
    title = label("Cases", "Дела")
    parameter_name = "show"
    options = {
        "waiting": (Phrase("Waiting", "Ждут ответа"), _WAITING),
        "overdue": (Phrase("Overdue", "Просроченные"), _WAITING),
        "appeals": (Phrase("Appeals", "Апелляции"), _WAITING & Q(status=Case.Status.APPEALED)),
        "mine": (Phrase("Taken by me", "Взятые мной"), _WAITING),
        "closed": (Phrase("Closed", "Закрытые"), ~_WAITING),
        "all": (Phrase("All", "Все"), Q()),
    }

    def value(self) -> str:
        return _shown(self.request)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        narrower = {"overdue": Q(due_at__lte=timezone.now()), "mine": Q(taken_by=request.user)}
        return super().queryset(request, queryset).filter(narrower.get(self.chosen, Q()))


class ByReason(Choice):
    title = label("Reason", "Причина")
    parameter_name = "reason"
    options = {"any": (Phrase("Any", "Любая"), Q())} | {
        reason: (name, _has_complaint(Q(reason=reason))) for reason, name in reasons.NAMES.items()
    }


class Queue(Listing[Case]):
    title = Phrase("Queue", "Очередь")
    search_hint = Phrase(
        "The accused, words of a complaint, or an id", "Имя ответчика, слова из жалобы или id"
    )
    change_list_template = "console/queue.html"
    list_display = ("case", "left", "against", "why", "gist", "state", "holder", "opened")
    list_filter = (Showing, ByReason)
    list_select_related = ("accused__merged_into", "taken_by")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        complaints = Prefetch("complaints", Complaint.objects.only("case", "reason", "text"))
        return moderators.visible_to(moderator_of(request)).prefetch_related(complaints)

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        return ("-opened_at", "id") if _shown(request) in _EVERYTHING else ("due_at", "id")

    def matching(self, term: str) -> Q:
        """Never the reporter: a search would name them as well as a page does."""
        key = naming.key_of(term)
        return (
            Q(id__startswith=term)
            | Q(game_id__startswith=term)
            | Q(accused=term)
            | Q(accused__merged_into=term)
            | Q(accused__name_key__contains=key)
            | Q(accused__merged_into__name_key__contains=key)
            | _has_complaint(Q(id=term) | _mentions(term))
        )

    @column("Case", "Дело")
    def case(self, case: Case) -> str:
        return cells.case_link(case.id)

    @column("Time left", "Срок")
    def left(self, case: Case) -> str:
        return cells.time_left(case.due_at, timezone.now()) if case.due_at else "—"

    @column("Accused", "Ответчик")
    def against(self, case: Case) -> str:
        return cells.name(case.accused.person)

    @column("Reasons", "Причины")
    def why(self, case: Case) -> str:
        counts = Counter(complaint.reason for complaint in case.complaints.all())
        told = (
            (speech.said(reasons.NAMES[reason]), f" ×{count}" if count > 1 else "")
            for reason, count in counts.items()
        )
        return format_html_join(", ", "{}{}", told)

    @column("In their words", "Со слов заявителя")
    def gist(self, case: Case) -> str:
        texts = (complaint.text for complaint in case.complaints.all() if complaint.text)
        return Truncator(next(texts, "—")).chars(70)

    @column("Status", "Состояние")
    def state(self, case: Case) -> str:
        return cells.status(case)

    @column("Taken by", "У кого")
    def holder(self, case: Case) -> str:
        holder = docket.holder(case, timezone.now())
        return cells.name(holder) if holder else "—"

    @column("Opened, UTC", "Открыто, UTC")
    def opened(self, case: Case) -> str:
        return speech.moment(case.opened_at)


def _mentions(term: str) -> Q:
    # A regular expression, since SQLite's LIKE knows no capital letters but the Latin ones.
    return Q(text__iregex=re.escape(term))
