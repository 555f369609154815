"""Short timers in Celery. One that is lost is set again by the sweep."""

from collections.abc import Iterator
from itertools import groupby, islice
from math import ceil
from operator import itemgetter

from celery import current_app

from clubcore.threads import BatchSender
from games.engine import moments
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.state import Table
from games.now import now

HORIZON: Millis = 1_200  # A little more than the sweep's period.
SLOT: Millis = 100  # The longest that one timer waits for another.
MOST_IN_A_TASK = 20  # So that workers can share a crowd.


def set_if_soon(table: Table) -> None:
    """For what falls due before the sweep would see it, which is mostly a bot's turn."""
    due = deadlines.earliest(table)
    if due is not None and due <= now() + HORIZON:
        _sender.send((table.id, due))


def set_all(timers: list[tuple[str, Millis]]) -> None:
    with current_app.producer_or_acquire() as producer:
        for game_ids, due in bundles(timers, now()):
            eta = moments.to_datetime(due + 1) if due > now() else None
            current_app.send_task(
                "games.tasks.tick", game_ids, eta=eta, queue="clocks", producer=producer
            )


def bundles(timers: list[tuple[str, Millis]], at: Millis) -> Iterator[tuple[list[str], Millis]]:
    """A task costs more than a deadline does, so timers that are close fire with their last."""
    in_order = sorted(timers, key=itemgetter(1))
    for _, slot in groupby(in_order, lambda timer: max(0, ceil((timer[1] - at) / SLOT))):
        while bundle := list(islice(slot, MOST_IN_A_TASK)):
            yield [game_id for game_id, _ in bundle], bundle[-1][1]


_sender = BatchSender("timers", set_all)
