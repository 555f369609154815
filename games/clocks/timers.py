"""Short timers in Celery. One that is lost is set again by the sweep."""

import time
from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter

from celery import current_app

from clubcore import queues
from clubcore.threads import BatchSender
from games.clocks import bot_turns
from games.engine import moments
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.state import Table
from games.log.commit import Commit
from games.now import now

HORIZON: Millis = 1_200  # A little more than the sweep's period.
SLOT: Millis = 100  # The longest that one timer waits for another.
MOST_IN_A_TASK = 50  # So that workers can share a crowd, and a commit of their moves is short.
# Each has threads of its own, so that no deadline waits for a bot.
TICK, MOVE_BOTS = "games.tasks.tick", "games.tasks.move_bots"

_Timer = tuple[str, Millis]  # A game's id, and when to fire.
_unsent: set[str] = set()


def follow(commit: Commit) -> None:
    """Sets a commit's timer, unless a racer has moved while something else stays due."""
    table, before, due = commit.table, commit.before, commit.head.due
    is_racing = table.rules.own_boards and commit.events[0].by == "player"
    if not (is_racing and before and deadlines.earliest(before) == due):
        set_if_soon(table, due)


def set_if_soon(table: Table, due: Millis | None = None) -> None:
    """For what falls due before the sweep would see it, which is mostly a bot's turn."""
    due, at = due or deadlines.earliest(table), now()
    if due is not None and due <= at + HORIZON:
        _unsent.add(table.id)
        (_prompt_sender if due <= at + 2 * SLOT else _patient_sender).send((table, due))


def unsent() -> set[str]:
    """The games whose timers are about to leave this process."""
    return _unsent.copy()


def set_all(timers: list[_Timer], task: str = TICK) -> None:
    if not timers:
        return
    with current_app.producer_or_acquire() as producer:
        for game_ids, due in bundles(timers, now()):
            eta = moments.to_datetime(due + 1) if due > now() else None
            current_app.send_task(task, game_ids, eta=eta, queue="clocks", producer=producer)


def bundles(timers: list[_Timer], at: Millis) -> Iterator[tuple[list[str], Millis]]:
    """A task costs more than a deadline does, so timers that are close fire with their last."""
    in_order = sorted(timers, key=itemgetter(1))
    first = next((due for _, due in in_order if due > at), at)
    for _, slot in groupby(in_order, lambda one: (one[1] - first) // SLOT if one[1] > at else -1):
        while bundle := list(islice(slot, MOST_IN_A_TASK)):
            yield [game_id for game_id, _ in bundle], bundle[-1][1]


def _send(batch: list[tuple[Table, Millis]]) -> None:
    by_task: dict[str, list[_Timer]] = {TICK: [], MOVE_BOTS: []}
    try:
        for table, due in batch:
            by_task[MOVE_BOTS if _is_for_a_quick_bot(table, due) else TICK].append((table.id, due))
        for task, timers in by_task.items():
            set_all(timers, task)
    finally:
        _unsent.difference_update([table.id for table, _ in batch])


def _send_promptly(batch: list[tuple[Table, Millis]]) -> None:
    _send(batch)
    # The next would only wait in the worker, a task each. Here they gather, and share one.
    if queues.count_waiting("clocks") > 1:
        time.sleep(SLOT / 1000)


def _is_for_a_quick_bot(table: Table, due: Millis) -> bool:
    seats = [seat for seat, at in deadlines.of_bots(table).items() if at == due]
    return bool(seats) and not any(bot_turns.is_searched(table, seat, late=0) for seat in seats)


# While a sender pauses, timers gather to share a task. Those of one pause fit in a slot.
_prompt_sender = BatchSender("prompt timers", _send_promptly, pause=0.005)
_patient_sender = BatchSender("timers", _send, pause=0.8 * SLOT / 1000)
