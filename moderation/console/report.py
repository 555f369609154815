"""What moderation did in a period, of the cases that the reader may see."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts import directory
from accounts.models import Player
from clubcore.phrases import Phrase
from moderation import moderators
from moderation.console import statistics
from moderation.console.periods import Period
from moderation.models import STANDING, Appeal, AuditEntry, Case, Complaint, Verdict
from moderation.wording import console as words
from moderation.wording import reasons

Figure = int | float | timedelta | None
Status = Case.Status

COLUMNS = ("table", "row", "figure", "value")

_OUTCOMES = {
    "cases": Phrase("Cases", "Дел"),
    "open": Phrase("Open", "Открыто"),
    "upheld": Phrase("Upheld", "Удовлетворено"),
    "dismissed": Phrase("Dismissed", "Отклонено"),
    "overturned": Phrase("Overturned", "Отменено"),
}
_WORK = {name: title for name, title in _OUTCOMES.items() if name != "open"} | {
    "appeals": Phrase("Appeals heard", "Апелляций")
}
_ONE_FIGURE = {"value": Phrase("In all", "Всего")}
_ALL = Phrase("All cases", "Все дела")
_PROMISE = {
    "complaints": Phrase("Complaints filed", "Подано жалоб"),
    "answered": Phrase("Complaints and appeals answered", "Ответов на жалобы и апелляции"),
    "late": Phrase("Not answered in time", "Без ответа в срок"),
    "share_in_time": Phrase("Answered in time", "Ответы в срок"),
    "median_seconds": Phrase("Median time to answer", "Медиана времени ответа"),
}
_MEASURES = words.MEASURES | {"void": Phrase("Game voided", "Партия аннулирована")}
_APPEALS = {
    "filed": Phrase("Filed", "Подано"),
    "open": Phrase("Waiting", "Ждут ответа"),
    "granted": Phrase("Granted", "Удовлетворено"),
    "refused": Phrase("Refused", "Отклонено"),
}


class Row(NamedTuple):
    code: str
    title: Phrase
    figures: list[Figure]


class Table(NamedTuple):
    code: str
    title: Phrase
    columns: dict[str, Phrase]
    rows: list[Row]


def tables(reader: Player, period: Period, now: datetime) -> list[Table]:
    cases = moderators.visible_to(reader)
    seen = Exists(cases.filter(id=OuterRef("case")))
    return [
        _by_reason(cases.filter(period.holds("opened_at"))),
        _by_moderator(cases, period, seen),
        _promise(cases, period, seen, now),
        _measures(reader, period, seen),
        _appeals(Appeal.objects.filter(period.holds("filed_at"), seen)),
    ]


def as_rows(report: list[Table]) -> Iterator[tuple[str, str, str, object]]:
    """Gives a row for each figure, under codes that are the same in both languages."""
    for table in report:
        for row in table.rows:
            for column, figure in zip(table.columns, row.figures, strict=True):
                seconds = round(figure.total_seconds()) if isinstance(figure, timedelta) else None
                yield table.code, row.code, column, figure if seconds is None else seconds


def _by_reason(opened: QuerySet[Case]) -> Table:
    """A case with complaints for two reasons counts under both, and once in the total."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    given = opened.values_list("complaints__reason", "origin", "status")
    for reason, origin, status, count in given.annotate(count=Count("id", distinct=True)):
        counts[reason or origin].update({"cases": count, _outcome(status): count})
    for status, count in opened.values_list("status").annotate(count=Count("id")):
        counts["all"].update({"cases": count, _outcome(status): count})
    rows = [
        Row(code, title, [counts[code][column] for column in _OUTCOMES])
        for code, title in (reasons.NAMES | words.ORIGINS | {"all": _ALL}).items()
    ]
    return Table("reasons", Phrase("Cases opened", "Открытые за период дела"), _OUTCOMES, rows)


def _by_moderator(cases: QuerySet[Case], period: Period, seen: Exists) -> Table:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for verdict in ("verdict", "joined_to__verdict"):
        decided = cases.filter(period.holds(f"{verdict}__at"))
        given = decided.values_list(f"{verdict}__moderator", "status")
        for moderator_id, status, count in given.annotate(count=Count("id")):
            counts[moderator_id].update({"cases": count, _outcome(status): count})
    heard = Appeal.objects.filter(period.holds("answered_at"), seen).values_list("moderator")
    for moderator_id, count in heard.annotate(count=Count("id")):
        counts[moderator_id]["appeals"] = count
    names = {id: tag["name"] for id, tag in directory.name_tags(counts).items()}
    rows = [
        Row(names[id], Phrase(names[id], names[id]), [counts[id][column] for column in _WORK])
        for id in sorted(counts, key=names.__getitem__)
    ]
    return Table("moderators", Phrase("Cases decided", "Решённые дела"), _WORK, rows)


def _promise(cases: QuerySet[Case], period: Period, seen: Exists, now: datetime) -> Table:
    start, end = period.start, min(period.end, now)
    waits = statistics.waits(cases, start, end)
    falling_due = [wait for wait in waits if start <= wait.due_at < end]
    share = statistics.share_in_time(waits, start, end)
    figures: dict[str, Figure] = {
        "complaints": Complaint.objects.filter(period.holds("filed_at"), seen).count(),
        "answered": sum(w.answered_at is not None and w.answered_at < end for w in waits),
        "late": sum(w.answered_at is None or w.answered_at > w.due_at for w in falling_due),
        "share_in_time": share and round(share, 4),
        "median_seconds": statistics.time_to_answer(waits, start, end),
    }
    return _listed("sla", Phrase("Time to answer", "Сроки ответа"), _PROMISE, figures)


def _measures(reader: Player, period: Period, seen: Exists) -> Table:
    verdicts = Verdict.objects.filter(period.holds("at"), seen)
    voidings = AuditEntry.objects.filter(period.holds("at"), step=AuditEntry.Step.VOIDED)
    kinds = verdicts.values_list("sanctions__kind").annotate(count=Count("pk"))
    figures = dict(kinds) | {
        "hide_afterword": sum(map(len, verdicts.values_list("hidden_afterwords", flat=True))),
        "reset_name": verdicts.filter(reset_name=True).count(),
        "void": voidings.filter(~moderators.hides(reader, id=OuterRef("case"))).count(),
    }
    return _listed("measures", Phrase("Measures", "Меры"), _MEASURES, figures)


def _appeals(filed: QuerySet[Appeal]) -> Table:
    figures = filed.aggregate(
        filed=Count("id"),
        open=Count("id", filter=Q(case__status=Status.APPEALED)),
        granted=Count("id", filter=Q(case__status=Status.OVERTURNED)),
        refused=Count("id", filter=Q(case__status=Status.CONFIRMED)),
    )
    return _listed("appeals", Phrase("Appeals", "Апелляции"), _APPEALS, figures)


def _listed(
    code: str, title: Phrase, names: dict[str, Phrase], figures: dict[str, Figure]
) -> Table:
    rows = [Row(name, said, [figures.get(name, 0)]) for name, said in names.items()]
    return Table(code, title, _ONE_FIGURE, rows)


def _outcome(status: str) -> str:
    return "upheld" if status in STANDING else status
