"""The one write path: load, decide, append, commit; only then answer and announce."""

from functools import partial

from django.db import transaction

from clubcore.threads import in_thread
from games.clocks import timers
from games.engine.refusals import Conflict, Refusal
from games.engine.table import decide
from games.engine.table.commands import Command, Join, Move
from games.engine.table.state import Table, Terms
from games.log import fast_append, read
from games.log.append import Guard, append
from games.log.commit import Commit, receipt
from games.now import now
from games.refused import as_problems
from games.sockets.hub import hub


def create(terms: Terms, host: Join, guard: Guard | None = None) -> Commit:
    with as_problems():
        draft = decide.create(terms, host, now())
    commit = Commit(draft.table, draft.events)
    if not _store(commit, guard):
        raise ValueError(f"game {terms.id} exists already")
    return commit


def execute(game_id: str, command: Command, guard: Guard | None = None) -> Commit:
    """Whoever loses a race loads again and decides again."""
    with as_problems():
        while True:
            table = read.load(game_id)
            if first_outcome := _first_outcome(table, command):
                return first_outcome
            commit = _decide(table, command)
            if not commit.events or _store(commit, guard):
                return commit


async def execute_on_loop(game_id: str, command: Move) -> Commit:
    """An ordinary move reads nothing. Anything else may be due to a cache that is behind."""
    if table := read.cached(game_id):
        try:
            commit = _decide(table, command)
        except Refusal:
            pass
        else:
            if fast_append.serves(commit) and await fast_append.group_commit.append(commit):
                _announce(commit)
                return commit
    return await in_thread(execute, game_id, command)


def _decide(table: Table, command: Command) -> Commit:
    draft = decide.decide(table, command, now())
    return Commit(draft.table, draft.events, _receipt(table, command))


def _receipt(table: Table, command: Command) -> int | None:
    if not isinstance(command, Move) or command.id is None:
        return None
    seat = table.seat_of(command.ids)
    return None if seat is None else receipt(seat, command.id)


def _first_outcome(table: Table, command: Command) -> Commit | None:
    """What a move came to when it was first sent, if this is not the first time."""
    key = _receipt(table, command)
    if key is None or not (events := read.events_under(table.id, key)):
        return None
    assert isinstance(command, Move)
    if table.rules.read_move(command.text) not in (event.move for event in events):
        raise Conflict("id_reused")
    return Commit(read.load(table.id), events, key)


def _store(commit: Commit, guard: Guard | None) -> bool:
    if stored := append(commit, guard):
        transaction.on_commit(partial(_announce, commit))
    return stored


def _announce(commit: Commit) -> None:
    read.remember(commit.table)
    hub.announce(commit)
    timers.set_if_soon(commit.table)
