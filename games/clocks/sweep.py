"""Each second: beat, and set a timer for whatever falls due soon and has none."""

from collections.abc import Iterable, Iterator

from clubcore import queues
from games.clocks import timers, uptime
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.clocks import LONGEST_OUTAGE_GRACE
from games.log import read
from games.models import Game
from games.now import now
from games.sockets import presence

_Head = tuple[str, int, Millis | None]  # A game's id, `seq` and `due`.


def sweep() -> None:
    outage_has_ended = uptime.beat()
    up_since = uptime.up_since()
    if up_since is None:
        return
    until = now() + (LONGEST_OUTAGE_GRACE if outage_has_ended else timers.HORIZON)
    soon = Game.objects.filter(due__lte=until).order_by("due").values_list("id", "seq", "due")
    if outage_has_ended:  # Each of them ticks at once, to get its time back.
        timers.set_all([(game_id, 0) for game_id, _, _ in soon])
    else:
        timers.set_all(list(_lacking(soon, until)))
    presence.close_sockets_of_the_dead(up_since)


def _lacking(heads: Iterable[_Head], until: Millis) -> Iterator[tuple[str, Millis]]:
    """The timers that are not waiting already. What a dead worker held, this one does not."""
    ticking = timers.unsent() | queues.held_arguments(timers.TICK)
    with_bots = queues.held_arguments(timers.MOVE_BOTS)
    for game_id, seq, due in heads:
        if game_id in with_bots:
            due = _deadline_behind_bots(game_id, seq, due or 0)
        if game_id not in ticking and due is not None and due <= until:
            yield game_id, due


def _deadline_behind_bots(game_id: str, seq: int, due: Millis) -> Millis | None:
    """In a race a person's clock runs while a bot's move waits, and must not wait with it."""
    table = read.cached(game_id)
    if table is not None and table.seq >= seq:
        return deadlines.earliest_expiry(table)
    return due if due <= now() - timers.HORIZON else None  # A tick brings the cache up to date.
