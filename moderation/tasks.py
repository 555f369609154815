from celery import shared_task
from django.utils import timezone

from moderation import deadlines, measures


@shared_task
def sweep() -> None:
    deadlines.sound_alarms(timezone.now())
    measures.free_seats()
