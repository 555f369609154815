from celery import shared_task
from django.utils import timezone

from moderation import alerts, deadlines, measures, suspicions


@shared_task
def sweep() -> None:
    deadlines.sound_alarms(timezone.now())
    measures.free_seats()


@shared_task
def post_alerts() -> None:
    alerts.send_due()


@shared_task
def find_collusion() -> None:
    suspicions.search_if_due(timezone.now())
