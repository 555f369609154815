"""Celery inside the server, for the embedded club."""

import threading

from celery.beat import Service

from clubsite.celery import THREADS, make_app


def start_embedded() -> None:
    """A worker chooses its queues on its app, so each gets an app of its own."""
    for queue, threads in THREADS.items():
        worker = make_app().WorkController(
            hostname=f"{queue}@embedded",
            queues=[queue],
            pool_cls="threads",
            concurrency=threads,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        threading.Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    beat = Service(make_app())
    threading.Thread(target=beat.start, name="beat", daemon=True).start()
