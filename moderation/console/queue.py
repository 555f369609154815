"""The queue: the cases that wait for an answer, the least time left first, a player's together."""

import re
from collections import Counter
from typing import Any

from django.contrib.admin.views.main import ChangeList
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator

from accounts import directory, naming
from accounts.models import FormerName
from clubcore.phrases import Phrase
from moderation import docket, evidence, moderators
from moderation.console import cells, periods, speech
from moderation.console.cells import column
from moderation.console.listing import Choice, Listing, moderator_of
from moderation.console.speech import label
from moderation.models import Case, Complaint
from moderation.wording import console as words
from moderation.wording import reasons

ROWS_A_PLAYER = 10

_CASES = Phrase("cases: {count}", "дел: {count}")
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
        "senior": (Phrase("For a senior", "Ждут старшего"), _WAITING & Q(needs_senior=True)),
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
    options = (
        {"any": (Phrase("Any", "Любая"), Q())}
        | {
            reason: (name, _has_complaint(Q(reason=reason)))
            for reason, name in reasons.NAMES.items()
        }
        | {origin: (name, Q(origin=origin)) for origin, name in words.ORIGINS.items()}
    )


class ByPlayer(ChangeList):
    """A page of players, by their most urgent case, each followed by their other cases."""

    def get_results(self, request: HttpRequest) -> None:
        if self.query or _shown(request) in _EVERYTHING:
            return super().get_results(request)
        matching, due_at = self.queryset, OuterRef("due_at")
        sooner = matching.filter(
            Q(due_at__lt=due_at) | Q(id__lt=OuterRef("id")),
            accused=OuterRef("accused"),
            due_at__lte=due_at,
        )
        self.queryset = matching.filter(~Exists(sooner))
        super().get_results(request)
        self.queryset = matching
        accused = list(self.result_list.values_list("accused", flat=True)[: self.list_per_page])
        rows = matching.filter(accused__in=accused).annotate(
            place=Window(RowNumber(), partition_by="accused", order_by=("due_at", "id")),
            of_accused=Window(Count("id"), partition_by="accused"),
        )
        groups: dict[str, list[Any]] = {}
        for case in rows.filter(place__lte=ROWS_A_PLAYER)[: ROWS_A_PLAYER * self.list_per_page]:
            groups.setdefault(case.accused.person.id, []).append(case)
        for group in groups.values():
            group[0].leads = sum(case.of_accused for case in group if case.place == 1)
            for case in group[1:]:
                case.leads = 0
        self.result_list = [case for group in groups.values() for case in group]
        return None


class Queue(Listing[Case]):
    title = Phrase("Queue", "Очередь")
    search_hint = Phrase(
        "The accused, words of a complaint, or an id", "Имя ответчика, слова из жалобы или id"
    )
    change_list_template = "console/queue.html"
    list_display = ("case", "left", "against", "why", "quoted", "gist", "state", "holder", "opened")
    list_filter = (Showing, ByReason, periods.Opened)
    list_select_related = ("accused__merged_into", "taken_by")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        return moderators.visible_to(moderator_of(request)).prefetch_related("complaints")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in periods.PARAMETERS or super().lookup_allowed(lookup, value, request)

    def get_changelist(self, request: HttpRequest, **options: Any) -> type[ChangeList]:
        return ByPlayer

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        return ("-opened_at", "id") if _shown(request) in _EVERYTHING else ("due_at", "id")

    def matching(self, term: str) -> Q:
        """Never the reporter: a search would name them as well as a page does."""
        if person := directory.behind([term]).get(term):
            return Q(accused__in=person.ids)
        key, look = naming.key_of(term), naming.look_of(term)
        return (
            Q(id__startswith=term)
            | Q(game_id__startswith=term)
            | Q(accused__name_look=look)
            | Q(accused__in=FormerName.objects.filter(look=look).values("player"))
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
        person, count = case.accused.person, getattr(case, "leads", 1)
        if count < 2:
            return format_html(
                '<span class="{}">{}</span>', "" if count else "same", cells.name(person)
            )
        badge, link = (
            cells.badge(_CASES.fill(count=count), "bad"),
            '{} <a href="?show=waiting&q={}">{}</a>',
        )
        return format_html(link, cells.name(person), person.id, badge)

    @column("Reasons", "Причины")
    def why(self, case: Case) -> str:
        if case.origin in words.ORIGINS:
            return speech.said(words.ORIGINS[case.origin])
        counts = Counter(complaint.reason for complaint in case.complaints.all())
        told = (
            (speech.said(reasons.NAMES[reason]), f" ×{count}" if count > 1 else "")
            for reason, count in counts.items()
        )
        return format_html_join(", ", "{}{}", told)

    @column("Complained of", "На что жалуются")
    def quoted(self, case: Case) -> str:
        found = evidence.words_complained_of(case.complaints.all())
        return format_html("<q>{}</q>", Truncator(found[0]).chars(70)) if found else "—"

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

    @column("Opened", "Открыто")
    def opened(self, case: Case) -> str:
        return speech.moment(case.opened_at)


def _mentions(term: str) -> Q:
    # A regular expression, since SQLite's LIKE knows no capital letters but the Latin ones.
    return Q(text__iregex=re.escape(term))
