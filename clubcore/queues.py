"""Celery's tasks that wait: sending none of them again, and letting the urgent go first."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from cachetools import TLRUCache
from celery import Celery, current_app, signals
from celery.worker import state
from django.conf import settings
from django.utils import timezone
from redis import RedisError

from clubcore import broker

# Deadlines and bots' moves, which a person at a table is waiting for.
URGENT = frozenset({"games.tasks.tick", "games.tasks.move_bots", "games.tasks.search"})
LONGEST_GIVING_WAY_SECONDS = 0.25  # So that a club that is always busy still does the rest.
_LOOK_SECONDS = 0.02
_MARK = "mark"  # The header that carries it.

# The embedded club's marks, each with its lifetime in seconds.
_marks: TLRUCache[str, float] = TLRUCache(100_000, lambda _, seconds, now: now + seconds)
_marks_lock = threading.Lock()


def send_once(
    task: str,
    arguments: Sequence[object] = (),
    *,
    queue: str,
    expires: float,
    app: Celery = current_app,
) -> None:
    """Sends a task, unless any process has sent the same and it has yet to end.

    Its mark lapses as the task expires, so one that was lost can be sent again after `expires` s.
    """
    mark = ":".join(map(str, ("cardclub:sent", task, *arguments)))
    if not _set_mark(mark, expires):
        return
    try:
        app.send_task(task, arguments, queue=queue, expires=expires, headers={_MARK: mark})
    except Exception:
        _drop_mark(mark)
        raise


def held_arguments(task: str) -> set[Any]:
    """The arguments of this task's calls that this process has taken and not finished."""
    at = timezone.now()
    return {
        argument
        for request in _requests()
        if request.name == task
        and (request in state.reserved_requests or (request.eta and request.eta > at))
        for argument in request.args
    }


def count_waiting(queue: str) -> int:
    """Counts the tasks that wait for a thread of this process."""
    return sum(
        request in state.reserved_requests and request not in state.active_requests
        for request in _requests()
        if request.delivery_info["routing_key"] == queue
    )


def give_way() -> None:
    """Pauses while this process has urgent tasks to run. Long work calls it between its steps."""
    until = time.monotonic() + LONGEST_GIVING_WAY_SECONDS
    while _has_urgent_tasks() and time.monotonic() < until:
        time.sleep(_LOOK_SECONDS)


def _has_urgent_tasks() -> bool:
    return any(one.name in URGENT and one in state.reserved_requests for one in _requests())


def _requests() -> Iterator[Any]:
    """A worker takes all that the broker has, so what waits is in here."""
    return iter(list(state.requests.values()))


def _set_mark(mark: str, seconds: float) -> bool:
    if not settings.CLUB_EMBEDDED:
        return bool(broker.client().set(mark, 1, nx=True, px=round(1000 * seconds)))
    with _marks_lock:
        if is_new := mark not in _marks:
            _marks[mark] = seconds
    return is_new


def _drop_mark(mark: str | None) -> None:
    if mark is None:
        return
    if settings.CLUB_EMBEDDED:
        with _marks_lock:
            _marks.pop(mark, None)
    else:
        with suppress(RedisError):  # It lapses by itself.
            broker.client().delete(mark)


@signals.task_postrun.connect
def _task_ended(task: Any, **_: Any) -> None:
    _drop_mark(task.request.get(_MARK))


@signals.task_revoked.connect
def _task_expired(request: Any, **_: Any) -> None:
    """A clock that leaps forward expires a task long before its mark."""
    _drop_mark(request.get(_MARK))
