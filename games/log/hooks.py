"""Where features subscribe to the log, each in its `AppConfig.ready`. The log names none."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from django.db import transaction

from clubcore.problems import DATABASE_AWAY
from games.log.commit import Commit

logger = logging.getLogger(__name__)

Step = tuple[str, Callable[[], None]]  # A feature's work, after the id of its game.


class _Hook(NamedTuple):
    run: Callable[..., None]  # Of one commit or more.
    wants: Callable[[Commit], bool]
    takes_batches: bool


_in_transaction: list[_Hook] = []
_after_commit: list[Callable[[Commit], None]] = []
_after_rewind: list[Callable[[str], None]] = []


def in_transaction(run: Callable[[Commit], None], wants: Callable[[Commit], bool]) -> None:
    """Runs `run` in the transaction of each commit that it wants, after the derived rows.

    `wants` is asked on the event loop for every move, so it may read nothing but the commit. A
    commit that it wants loses the fast append.
    """

    def run_each(*commits: Commit) -> None:
        for commit in commits:
            run(commit)

    _in_transaction.append(_Hook(run_each, wants, takes_batches=False))


def in_batch(run: Callable[..., None], wants: Callable[[Commit], bool]) -> None:
    """Like `in_transaction`, with `run(*commits)` for the wanted ones that are stored together.

    No two are of one game. They keep the fast append, so every move waits while `run` works: it
    may take a few plain statements, however many commits there are.
    """
    _in_transaction.append(_Hook(run, wants, takes_batches=True))


def after_commit(run: Callable[[Commit], None]) -> None:
    """Runs `run` once any commit is on disk. It may be on the event loop, and must not block."""
    _after_commit.append(run)


def after_rewind(run: Callable[[str], None]) -> None:
    """Runs `run` with a game's id when its log has lost events that this process had read."""
    _after_rewind.append(run)


def is_wanted(commit: Commit) -> bool:
    return needs_own_transaction(commit) or is_wanted_in_batch(commit)


def needs_own_transaction(commit: Commit) -> bool:
    return any(hook.wants(commit) for hook in _in_transaction if not hook.takes_batches)


def is_wanted_in_batch(commit: Commit) -> bool:
    return any(hook.wants(commit) for hook in _in_transaction if hook.takes_batches)


def run_in_transaction(*commits: Commit) -> None:
    work = [
        (hook.run, wanted)
        for hook in _in_transaction
        if (wanted := [commit for commit in commits if hook.wants(commit)])
    ]
    isolate_all(
        [(wanted[0].table.id, partial(run, *wanted)) for run, wanted in work],
        apart=((one.table.id, partial(run, one)) for run, wanted in work for one in wanted),
    )


def run_after_commit(commit: Commit) -> None:
    for run in _after_commit:
        try:
            run(commit)
        except Exception:  # The move is stored, and its player must be told so.
            logger.exception("a hook failed after a commit of game %s", commit.table.id)


def run_after_rewind(game_id: str) -> None:
    for run in _after_rewind:
        run(game_id)


def isolate(game_id: str, run: Callable[..., None], *arguments: object) -> None:
    """Runs a feature's step in a savepoint: a fault in it is logged and undone, alone."""
    try:
        with transaction.atomic():
            run(*arguments)
    except DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("a feature failed in game %s, whose commit stands", game_id)


def isolate_all(steps: Sequence[Step], apart: Iterable[Step] | None = None) -> None:
    """Runs steps in one savepoint. After a fault it isolates each of them, or each of `apart`."""
    if not steps:
        return
    try:
        with transaction.atomic():
            for _, run in steps:
                run()
    except DATABASE_AWAY:
        raise
    except Exception as error:
        logger.warning("a feature failed, so each is run alone: %r", error)
        for game_id, run in apart or steps:
            isolate(game_id, run)
