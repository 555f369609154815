"""What a timer does when it fires. Twice, late, or for a turn that has passed, it does nothing."""

import logging
from collections.abc import Iterable

from clubcore import metrics
from clubcore.problems import DATABASE_AWAY
from games.clocks import bot_turns, uptime
from games.engine.table import deadlines
from games.engine.table.commands import Expire, ForcedMove, Resume
from games.log import read, write
from games.now import now

logger = logging.getLogger(__name__)


def tick_all(game_ids: Iterable[str]) -> None:
    for game_id in game_ids:
        try:
            tick(game_id)
        except DATABASE_AWAY:
            raise
        except read.Damaged:
            continue  # Reading it has reported it.
        except Exception:  # One damaged game must not stop the clocks of the others.
            logger.exception("a timer failed in game %s", game_id)


def tick(game_id: str) -> None:
    up_since = uptime.up_since()
    if up_since is None:
        return
    table = write.execute(game_id, Resume(up_since)).table
    due = deadlines.earliest_expiry(table)
    if due is not None and due <= now():
        commit = write.execute(game_id, Expire(bot_turns.stand_in))
        if commit.events:
            metrics.TIMER_LATENESS_SECONDS.observe((now() - due) / 1000)
        table = commit.table
    for seat, waited_until in deadlines.of_forced_moves(table).items():
        if waited_until <= now():
            write.execute(game_id, ForcedMove(seat, table.seats[seat].moved_seq))
    for seat, paused_until in deadlines.of_bots(table).items():
        if paused_until <= now():
            bot_turns.take(table, seat, late=now() - max(paused_until, up_since))
