"""Each second: beat, and set a timer for whatever falls due soon and has none."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

import orjson
from django.db import connection

from clubcore import queues
from games.clocks import timers, uptime
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.clocks import LONGEST_OUTAGE_GRACE
from games.log import read
from games.now import now
from games.sockets import presence

_Head = tuple[str, int, Millis]  # A game's id, `seq` and `due`.
_DUE = {
    "sqlite": "SELECT json_group_array(json_array(id, seq, due)) FROM games_game WHERE due <= %s",
    "postgresql": "SELECT json_agg(json_build_array(id, seq, due))::text"
    " FROM games_game WHERE due <= %s",
}


def sweep() -> None:
    outage_has_ended = uptime.beat()
    up_since = uptime.up_since()
    if up_since is None:
        return
    until = now() + (LONGEST_OUTAGE_GRACE if outage_has_ended else timers.HORIZON)
    soon = _due_by(until)
    if outage_has_ended:  # Each of them ticks at once, to get its time back.
        timers.set_all([(game_id, 0) for game_id, _, _ in sorted(soon, key=itemgetter(2))])
    else:
        timers.set_all(list(_lacking(soon, until)))
    presence.close_sockets_of_the_dead(up_since)


def _due_by(until: Millis) -> list[_Head]:
    # As one value. SQLite lets go of the interpreter for each row, and among busy threads it takes
    # milliseconds to get it back.
    with connection.cursor() as cursor:
        cursor.execute(_DUE[connection.vendor], [until])
        return [tuple(head) for head in orjson.loads(cursor.fetchone()[0] or "[]")]


def _lacking(heads: Iterable[_Head], until: Millis) -> Iterator[tuple[str, Millis]]:
    """The timers that are not waiting already. What a dead worker held, this one does not."""
    ticking = timers.unsent() | queues.held_arguments(timers.TICK)
    with_bots = queues.held_arguments(timers.MOVE_BOTS)
    for game_id, seq, due in heads:
        fires = _deadline_behind_bots(game_id, seq, due) if game_id in with_bots else due
        if game_id not in ticking and fires is not None and fires <= until:
            yield game_id, fires


def _deadline_behind_bots(game_id: str, seq: int, due: Millis) -> Millis | None:
    """In a race a person's clock runs while a bot's move waits, and must not wait with it."""
    table = read.cached(game_id)
    if table is not None and table.seq >= seq:
        return deadlines.earliest_expiry(table)
    return due if due <= now() - timers.HORIZON else None  # A tick brings the cache up to date.
