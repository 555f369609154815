from celery import shared_task


@shared_task
def fill_pool() -> None:
    pass
