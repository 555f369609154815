"""The one write path: load, decide, append, commit; only then answer and announce."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from django.db import transaction

from clubcore.threads import in_thread
from games.engine.events import Event
from games.engine.refusals import Conflict, Refusal
from games.engine.table import decide
from games.engine.table.commands import Command, Join, Move, Seating
from games.engine.table.state import Table, Terms
from games.log import derived, fast_append, hooks, read
from games.log.append import Guard, append
from games.log.commit import Commit, head, receipt
from games.now import now
from games.refused import as_problems


class Exists(ValueError):
    """A game with this id has been created already."""


def create(
    terms: Terms, host: Seating, guard: Guard | None = None, others: Sequence[Join] = ()
) -> Commit:
    with as_problems():
        draft = decide.create(terms, host, now(), *others)
    commit = Commit(draft.table, draft.events)
    if not _store(commit, guard):
        raise Exists(f"game {terms.id} exists already")
    return commit


def execute(game_id: str, command: Command, guard: Guard | None = None) -> Commit:
    """Decides a command and stores its events. Whoever loses a race loads and decides again."""
    with as_problems():
        while True:
            table = read.load(game_id)
            if first_outcome := _first_outcome(table, command):
                return first_outcome
            commit = _decide(table, command)
            if not commit.events or _store(commit, guard):
                return commit


def execute_all(commands: Mapping[str, Sequence[Command]]) -> dict[str, Commit]:
    """Stores together, as one commit for each game, the commands that the fast append serves.

    Call it in a transaction. A game that is left out of the answer is untouched, and needs
    `execute` for each command: it is busy or damaged, or a command is refused or does more.
    """
    loaded = read.load_all_with_events(dict.fromkeys(derived.lock_free(commands), read.END))
    commits = {}
    for game_id, (before, _) in loaded.items():
        with suppress(Refusal):
            table = before
            events: list[Event] = []
            for command in commands[game_id]:
                draft = decide.decide(table, command, now())
                table, events = draft.table, [*events, *draft.events]
            commits[game_id] = Commit(table, events, before=before)
    served = [commit for commit in commits.values() if fast_append.serves(commit)]
    stored = fast_append.store_all(served) if served else set()
    for game_id in stored:
        transaction.on_commit(partial(_announce, commits[game_id]))
    return {id: commit for id, commit in commits.items() if id in stored or not commit.events}


async def try_fast(game_id: str, command: Move) -> Commit | None:
    """Stores an ordinary move without reading anything. None means that `execute` must do it:
    even a refusal may be due to a cache that is behind."""
    if (table := read.cached(game_id)) is None:
        return None
    try:
        commit = _decide(table, command)
    except Refusal:
        return None
    if not (fast_append.serves(commit) and await fast_append.group_commit.append(commit)):
        return None
    _announce(commit)
    return commit


async def execute_on_loop(game_id: str, command: Move) -> Commit:
    """Does what `execute` does, from the event loop."""
    return await try_fast(game_id, command) or await in_thread(execute, game_id, command)


def try_fast_all(commands: Sequence[tuple[Table, Command]]) -> list[Commit | None]:
    """Stores the ordinary ones in one commit, each decided on the table beside it. None means
    that `execute` must do that one, as it must a game's second."""
    decided = [_ordinary(table, command) for table, command in commands]
    firsts = {commit.table.id: commit for commit in reversed(decided) if commit}
    taken = fast_append.append_all(list(firsts.values())) if firsts else ()
    for game_id in taken:
        transaction.on_commit(partial(_announce, firsts[game_id]))
    return [
        commit
        if commit and commit.table.id in taken and firsts[commit.table.id] is commit
        else None
        for commit in decided
    ]


def _ordinary(table: Table, command: Command) -> Commit | None:
    with suppress(Exception):  # `execute` raises it again, for this command alone.
        if fast_append.serves(commit := _decide(table, command)):
            return commit
    return None


def _decide(table: Table, command: Command) -> Commit:
    draft = decide.decide(table, command, now())
    known_head = head(draft.table) if draft.events else None
    return Commit(draft.table, draft.events, _receipt(table, command), table, known_head)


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
    hooks.run_after_commit(commit)
