from celery import shared_task

from games.company.holidays import recording


@shared_task
def sweep() -> None:
    recording.record_due()
