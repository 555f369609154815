import threading

from celery import shared_task

from games.daily import pool

_filling = threading.Lock()


@shared_task
def fill_pool() -> None:
    """Tops up the pool of winnable deals.

    One runs at a time in a process, which leaves the other threads to bots and reviews.
    """
    if _filling.acquire(blocking=False):
        try:
            pool.fill()
        finally:
            _filling.release()
