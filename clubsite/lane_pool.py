"""A worker's threads, in lanes, so that one kind of task never waits behind another."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery.concurrency.base import apply_target
from celery.concurrency.thread import TaskPool

from clubcore import queues
from clubsite.celery import APART, CHORES, THREADS


class LanePool(TaskPool):
    """Celery's pool of threads, shared out among the worker's queues as `THREADS` has it."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        shares = {queue: THREADS[queue] for queue in self.app.amqp.queues.consume_from}
        threads = {
            queue: max(1, round(self.limit * share / sum(shares.values())))
            for queue, share in shares.items()
        }
        self._lanes = {
            lane: ThreadPoolExecutor(count, lane)
            for lane, count in (threads | dict.fromkeys(APART, 1)).items()
        }

    def on_apply(
        self,
        target: Any,
        args: Any = None,
        kwargs: Any = None,
        callback: Any = None,
        accept_callback: Any = None,
        **_: Any,
    ) -> Any:
        task, _id, request, *_body = args
        lane = task if task in APART else request["delivery_info"]["routing_key"]

        def run() -> None:
            if lane == CHORES:
                queues.give_way()
            apply_target(target, args, kwargs, callback, accept_callback)

        return self._lanes[lane].submit(run)

    def on_stop(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)
        for lane in self._lanes.values():
            lane.shutdown()
        super().on_stop()
