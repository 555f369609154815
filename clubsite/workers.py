"""Starting Celery: in processes of its own, or in threads of the embedded club."""

import threading
from typing import Any

from celery.beat import Scheduler, Service

from clubsite.celery import THREADS, make_app


def worker_options(queues: list[str], threads: int | None = None) -> dict[str, Any]:
    return {
        "hostname": f"{'+'.join(queues)}@%h",
        "queues": queues,
        "pool_cls": "threads",
        "concurrency": threads or sum(THREADS[queue] for queue in queues),
        "without_heartbeat": True,
        "without_mingle": True,
        "without_gossip": True,
    }


def run_beat() -> None:
    """With no file of last runs: every task is a sweep, so a run more or less does no harm."""
    Service(make_app(), scheduler_cls=Scheduler).start()


def start_beat_thread() -> None:
    threading.Thread(target=run_beat, name="beat", daemon=True).start()


def start_embedded() -> None:
    """A worker chooses its queues on its app, so each gets an app of its own."""
    for queue in THREADS:
        worker = make_app().WorkController(**worker_options([queue]))
        threading.Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    start_beat_thread()
