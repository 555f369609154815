"""The console's first page."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

from django.db.models import Count, Q

from accounts.models import Player
from clubcore.phrases import Phrase
from games.company.afterwords import mood
from moderation import deadlines, moderators
from moderation.console import plots, statistics
from moderation.console.speech import local, said
from moderation.models import Case
from moderation.wording import times

DAY = timedelta(days=1)
DAYS = 14
URGENT_CASES = 5

Measure = Callable[[datetime, datetime], float | None]


def overview(moderator: Player, now: datetime) -> dict[str, Any]:
    figures = {"stranded": moderators.stranded(moderator).count(), "mood": mood.club_mood(now)}
    if not moderator.has_perm("moderation.view_case"):
        return figures
    cases = moderators.visible_to(moderator)
    waiting = cases.filter(due_at__isnull=False)
    since = _midnights(now)[0]
    waits = statistics.waits(cases, since)
    return figures | {
        "now": now,
        "promised": deadlines.promised(),
        "counts": waiting.aggregate(
            waiting=Count("id"),
            overdue=Count("id", filter=Q(due_at__lte=now)),
            appeals=Count("id", filter=Q(status=Case.Status.APPEALED)),
        ),
        "urgent": waiting.select_related("accused__merged_into").order_by("due_at")[:URGENT_CASES],
        "time_to_answer": statistics.time_to_answer(waits, since, now),
        "share_in_time": statistics.share_in_time(waits, since, now),
        "plots": _plots(waits, now),
    }


def _plots(waits: list[statistics.Wait], now: datetime) -> list[plots.Plot]:
    def daily(measure: Measure) -> list[tuple[date, float | None]]:
        return [(start.date(), measure(start, min(start + DAY, now))) for start in _midnights(now)]

    def seconds_to_answer(start: datetime, end: datetime) -> float | None:
        taken = statistics.time_to_answer(waits, start, end)
        return None if taken is None else taken.total_seconds()

    promised = deadlines.promised().total_seconds()
    return [
        plots.bars(
            Phrase("Open cases", "Открытые дела"),
            Phrase("at the end of each day", "на конец каждого дня"),
            daily(lambda _, end: statistics.open_at(waits, end)),
            "{:.0f}".format,
            step=2,
        ),
        plots.bars(
            Phrase("Time to answer", "Время до ответа"),
            Phrase("the median; the dashes mark the promise", "медиана; пунктир — обещанный срок"),
            daily(seconds_to_answer),
            lambda seconds: said(times.span(timedelta(seconds=seconds))),
            step=promised / 2,
            limit=promised,
        ),
        plots.bars(
            Phrase("Answered in time", "Ответы в срок"),
            Phrase("a miss counts on the day it fell due", "просрочка — в день истечения срока"),
            daily(partial(statistics.share_in_time, waits)),
            "{:.0%}".format,
            step=0.5,
        ),
        plots.bars(
            Phrase("The club's mood", "Настроение клуба"),
            Phrase(
                "each day's games with an afterword and no upheld complaint",
                "партии дня с послесловием и без удовлетворённых жалоб",
            ),
            daily(lambda start, end: mood.club_mood(end, end - start).share),
            "{:.0%}".format,
            step=0.5,
        ),
    ]


def _midnights(now: datetime) -> list[datetime]:
    today = local(now).replace(hour=0, minute=0, second=0, microsecond=0)
    return [today - DAY * ago for ago in reversed(range(DAYS))]
