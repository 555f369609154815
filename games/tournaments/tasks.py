from celery import shared_task

from games.tournaments import running


@shared_task
def sweep() -> None:
    running.sweep()
