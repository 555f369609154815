"""A run of days in the club's time zone, as the queue's filter and the report ask for it."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.dateparse import parse_date

from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from moderation.console import speech

PARAMETERS = ("from", "to")

_BAD_DAY = Phrase(
    "a date is written as 2025-12-31, and lies between 2000 and 2999",
    "дата пишется как 2025-12-31, год — от 2000 до 2999",
)
_BACKWARDS = Phrase("the period ends before it begins", "период кончается раньше, чем начинается")


class Period(NamedTuple):
    first: date
    last: date

    @property
    def start(self) -> datetime:
        return datetime.combine(self.first, time(), speech.zone())

    @property
    def end(self) -> datetime:
        return datetime.combine(self.last + timedelta(days=1), time(), speech.zone())

    def holds(self, field: str) -> Q:
        return Q(**{f"{field}__gte": self.start, f"{field}__lt": self.end})


ALWAYS = Period(date(2000, 1, 1), date(2999, 12, 31))


def read(query: Mapping[str, Any], default: Period = ALWAYS) -> Period:
    period = Period(_day(query.get("from")) or default.first, _day(query.get("to")) or default.last)
    if period.last < period.first:
        raise Invalid(_BACKWARDS)
    return period


def _day(text: str | None) -> date | None:
    if not (text and text.strip()):
        return None
    try:
        day = parse_date(text.strip())
    except ValueError:
        day = None
    if day is None or not ALWAYS.first <= day <= ALWAYS.last:
        raise Invalid(_BAD_DAY)
    return day


class Opened(admin.ListFilter):
    """Filters cases by the day on which they were opened."""

    title = speech.label("Opened", "Открыто")
    template = "console/period_filter.html"

    def __init__(self, request: HttpRequest, params: dict[str, Any], *others: Any) -> None:
        super().__init__(request, params, *others)
        self.given = {name: params.pop(name)[-1] for name in PARAMETERS if name in params}
        self.period: Period | None = None
        try:
            self.period = read(self.given)
        except Invalid as problem:
            messages.error(request, speech.said(problem.detail) + ".")

    def has_output(self) -> bool:
        return True

    def expected_parameters(self) -> list[str | None]:
        return list(PARAMETERS)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.period is None:
            return queryset.none()
        return (
            queryset if self.period == ALWAYS else queryset.filter(self.period.holds("opened_at"))
        )

    def choices(self, changelist: Any) -> Iterator[Any]:
        """Yields the list's other parameters, which the form must send again."""
        yield from (pair for pair in changelist.params.items() if pair[0] not in PARAMETERS)
