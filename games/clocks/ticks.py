"""What a timer does when it fires. Twice, late, or for a turn that has passed, it does nothing."""

from collections.abc import Iterable

from clubcore import metrics, queues
from games.clocks import bot_turns, timers, uptime
from games.clocks.faults import contained
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.commands import Expire, ForcedMove, Resume
from games.engine.table.decide import decide
from games.engine.table.state import Table
from games.log import read, write
from games.now import now


def tick_all(game_ids: Iterable[str]) -> None:
    """Carries out people's deadlines, and passes the bots' turns on, so that none waits for one."""
    if (up_since := uptime.up_since()) is None:
        return
    with_bots: dict[str, Millis] = {}
    for table in _keep_clocks_of_all(game_ids, up_since):
        with contained(table.id):
            for seat, late in bot_turns.due(table, up_since).items():
                if bot_turns.is_searched(table, seat, late):
                    bot_turns.take(table, seat, late)
                else:
                    with_bots[table.id] = 0
    for game_id in queues.held_arguments(timers.MOVE_BOTS) if with_bots else ():
        with_bots.pop(game_id, None)
    timers.set_all(list(with_bots.items()), timers.MOVE_BOTS)


def move_bots(game_ids: Iterable[str]) -> None:
    """Makes the bots' moves that are due, each after any deadline of its own table."""
    if (up_since := uptime.up_since()) is not None:
        bot_turns.take_all(_keep_clocks_of_all(game_ids, up_since), up_since)


def tick(game_id: str) -> None:
    """Does at once all that is due in one game."""
    if (up_since := uptime.up_since()) is not None:
        table = _keep_clocks(read.load(game_id), up_since)
        for seat, late in bot_turns.due(table, up_since).items():
            bot_turns.take(table, seat, late)


def _keep_clocks_of_all(game_ids: Iterable[str], up_since: Millis) -> list[Table]:
    wanted = dict.fromkeys(game_ids, read.END)
    loaded, tables = read.load_all_with_events(wanted), []
    for game_id in wanted:
        with contained(game_id):
            # One that could not be loaded with the others says why when it is loaded alone.
            table = loaded[game_id][0] if game_id in loaded else read.load(game_id)
            tables.append(_keep_clocks(table, up_since))
    return tables


def _keep_clocks(table: Table, up_since: Millis) -> Table:
    """Gives back an outage's time, and carries out the deadline and forced moves that are due."""
    resume = Resume(up_since)
    if table.created_at < up_since and decide(table, resume, now()).events:
        table = write.execute(table.id, resume).table
    due = deadlines.earliest_expiry(table)
    if due is not None and due <= now():
        commit = write.execute(table.id, Expire(bot_turns.stand_in))
        if commit.events:
            metrics.TIMER_LATENESS_SECONDS.observe((now() - due) / 1000)
        table = commit.table
    for seat, waited_until in deadlines.of_forced_moves(table).items():
        if waited_until <= now():
            table = write.execute(table.id, ForcedMove(seat, table.seats[seat].moved_seq)).table
    return table
