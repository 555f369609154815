"""Short timers in Celery. One that is lost is set again by the sweep."""

from celery import current_app

from clubcore.threads import Courier
from games.engine import moments
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.state import Table
from games.now import now

HORIZON: Millis = 1_200  # A little more than the sweep's period.


def set_if_soon(table: Table) -> None:
    """For what falls due before the sweep would see it, which is mostly a bot's turn."""
    due = deadlines.earliest(table)
    if due is not None and due <= now() + HORIZON:
        _courier.send((table.id, due))


def set_all(timers: list[tuple[str, Millis]]) -> None:
    with current_app.producer_or_acquire() as producer:
        for game_id, due in timers:
            eta = moments.to_datetime(due + 1) if due > now() else None
            current_app.send_task(
                "games.tasks.tick", [game_id], eta=eta, queue="clocks", producer=producer
            )


_courier = Courier("timers", set_all)
