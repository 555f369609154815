from celery import shared_task

from games.company.talk import talk


@shared_task
def drop_old() -> None:
    talk.drop_old()
