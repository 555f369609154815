"""What `/metrics` shows. Any web process gives the figures of the whole club."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from redis import RedisError

from clubcore import broker, metrics
from clubcore.problems import DATABASE_AWAY
from clubsite.operations import health, totals
from games.log import damage
from games.models import Game
from moderation.console import statistics
from moderation.models import Case

_WEEK = timedelta(days=7)


class WholeClub(Collector):
    """A figure whose source is away is left out, since a zero would be a lie."""

    def collect(self) -> Iterator[Metric]:
        parts = health.examine()
        up = GaugeMetricFamily("cardclub_up", "Whether a part of the club works.", labels=["part"])
        for part, is_up in parts._asdict().items():
            up.add_metric([part], is_up)
        yield up
        if parts.broker:
            with suppress(RedisError):
                yield from map(_with_tasks_in_redis, totals.of_all_processes())
        if parts.database:
            with suppress(*DATABASE_AWAY):
                playing = Game.objects.filter(status="playing").count()
                yield GaugeMetricFamily("cardclub_games_playing", "Games under way.", playing)
                yield GaugeMetricFamily(
                    "cardclub_games_damaged", "Games whose log cannot be read.", damage.count()
                )
                yield from _sla()


def _with_tasks_in_redis(family: Metric) -> Metric:
    if family.name == metrics.QUEUE_DEPTH_NAME and settings.REDIS_URL:
        family.samples = [
            sample._replace(value=sample.value + broker.client().llen(sample.labels["queue"]))
            for sample in family.samples
        ]
    return family


def _sla() -> Iterator[Metric]:
    now = timezone.now()
    waits = statistics.waits(Case.objects.all(), now - _WEEK)
    waiting = [wait for wait in waits if wait.answered_at is None]
    overdue = [wait for wait in waiting if wait.due_at <= now]
    longest = now - min((wait.filed_at for wait in waiting), default=now)
    yield GaugeMetricFamily(
        "cardclub_sla_waiting", "Complaints and appeals with no answer yet.", len(waiting)
    )
    yield GaugeMetricFamily("cardclub_sla_overdue", "Those of them that are late.", len(overdue))
    yield GaugeMetricFamily(
        "cardclub_sla_longest_wait_seconds", "The age of the oldest.", longest.total_seconds()
    )
    if (kept := statistics.share_in_time(waits, now - _WEEK, now)) is not None:
        yield GaugeMetricFamily(
            "cardclub_sla_kept_ratio", "The share answered in time, over 7 days.", kept
        )
