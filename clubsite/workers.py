"""Starting Celery: in processes of its own, or in threads of the embedded club."""

import logging
import threading
from functools import partial
from typing import Any

from celery.beat import Scheduler, Service
from celery.worker import state
from celery.worker.consumer import Consumer

from clubcore import metrics
from clubcore.queues import count_waiting, send_once
from clubsite.celery import THREADS, make_app
from clubsite.lane_pool import LanePool

logger = logging.getLogger(__name__)


class EagerConsumer(Consumer):
    """Tries a lost broker each second. Celery's own pauses grow to half a minute."""

    def ensure_connected(self, conn: Any) -> Any:
        return conn.ensure_connection(
            lambda error, _: logger.warning("the worker cannot reach REDIS_URL: %s", error),
            interval_start=1,
            interval_step=0,
            interval_max=1,
            callback=state.maybe_shutdown,
        )


class SweepScheduler(Scheduler):
    """Keeps no file of last runs: every task is a sweep, so a run more or less does no harm."""

    producer: Any = None  # One from the pool each time, so that none is waited for at the start.

    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery would wake 10 ms early, and spin until the task is due."""
        return n

    def tick(self, *args: Any, **options: Any) -> Any:
        """Celery would wait until a clock that was set back has caught up with its last runs."""
        now = self.app.now()
        for entry in self.schedule.values():
            if entry.last_run_at and entry.last_run_at > now:
                entry.last_run_at, self._heap = now, None
        return super().tick(*args, **options)

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        try:
            send_once(entry.task, app=self.app, **entry.options)
        except Exception as error:
            logger.warning("beat cannot reach REDIS_URL: %s", error)


def worker_options(queues: list[str], threads: int | None = None) -> dict[str, Any]:
    return {
        "hostname": f"{'+'.join(queues)}@%h",
        "queues": queues,
        "pool_cls": LanePool,
        "consumer_cls": EagerConsumer,
        "concurrency": threads or sum(THREADS[queue] for queue in queues),
        "without_heartbeat": True,
        "without_mingle": True,
        "without_gossip": True,
    }


def run_beat() -> None:
    Service(make_app(), scheduler_cls=SweepScheduler).start()


def start_beat_thread() -> None:
    threading.Thread(target=run_beat, name="beat", daemon=True).start()


def start_embedded() -> None:
    """A worker chooses its queues on its app, so each gets an app of its own."""
    for queue in THREADS:
        worker = make_app().WorkController(**worker_options([queue]))
        threading.Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    start_beat_thread()


def count_waiting_tasks() -> None:
    """A worker takes all that the broker has, so a queue's backlog is mostly in here."""
    for queue in THREADS:
        metrics.QUEUE_DEPTH.labels(queue).set_function(partial(count_waiting, queue))
