"""What a timer does when it fires. Twice, late, or for a turn that has passed, it does nothing."""

from collections.abc import Callable, Iterable
from functools import partial

from clubcore import metrics, queues
from games.clocks import bot_turns, timers, uptime
from games.clocks.batches import contained, execute_all, load_all
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.commands import Command, Expire, ForcedMove, Resume
from games.engine.table.decide import decide
from games.engine.table.state import Table
from games.log.commit import Commit
from games.now import now


def tick_all(game_ids: Iterable[str]) -> None:
    """Carries out people's deadlines, and passes the bots' turns on, so that none waits for one."""
    if (up_since := uptime.up_since()) is None:
        return
    with_bots: dict[str, Millis] = {}
    for table in _keep_clocks(game_ids, up_since):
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
        bot_turns.take_all(_keep_clocks(game_ids, up_since), up_since)


def tick(game_id: str) -> None:
    """Does at once all that is due in one game."""
    move_bots([game_id])


def _keep_clocks(game_ids: Iterable[str], up_since: Millis) -> list[Table]:
    """Gives back an outage's time, and carries out the deadlines and forced moves that are due."""
    resumed = _carry_out(load_all(game_ids), partial(_resumes, up_since))
    return _carry_out(_carry_out(resumed, _expiries, _note_lateness), _forced_moves)


def _carry_out(
    tables: list[Table],
    due_at: Callable[[Table], list[Command]],
    note: Callable[[Commit], None] = lambda _: None,
) -> list[Table]:
    """Returns the tables as the commands leave them, less those where one has failed."""
    untouched: list[Table] = []
    commands: list[tuple[Table, Command]] = []
    for table in tables:
        with contained(table.id):
            if due := due_at(table):
                commands += [(table, command) for command in due]
            else:
                untouched.append(table)
    commits = execute_all(commands)
    for commit in commits:
        note(commit)
    return [*untouched, *{commit.table.id: commit.table for commit in commits}.values()]


def _resumes(up_since: Millis, table: Table) -> list[Command]:
    resume = Resume(up_since)
    return [resume] if table.created_at < up_since and decide(table, resume, now()).events else []


def _expiries(table: Table) -> list[Command]:
    due = deadlines.earliest_expiry(table)
    return [Expire(bot_turns.stand_in)] if due is not None and due <= now() else []


def _forced_moves(table: Table) -> list[Command]:
    return [
        ForcedMove(seat, table.seats[seat].moved_seq)
        for seat, waited_until in deadlines.of_forced_moves(table).items()
        if waited_until <= now()
    ]


def _note_lateness(commit: Commit) -> None:
    if commit.events and commit.before and (due := deadlines.earliest_expiry(commit.before)):
        metrics.TIMER_LATENESS_SECONDS.observe((now() - due) / 1000)
