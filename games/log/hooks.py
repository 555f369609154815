"""Where features subscribe to the log, each in its `AppConfig.ready`. The log names none."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from clubcore.problems import DATABASE_AWAY
from games.log.commit import Commit

logger = logging.getLogger(__name__)


class _Hook(NamedTuple):
    run: Callable[[Commit], None]
    wants: Callable[[Commit], bool]


_in_transaction: list[_Hook] = []
_after_commit: list[Callable[[Commit], None]] = []
_after_rewind: list[Callable[[str], None]] = []


def in_transaction(run: Callable[[Commit], None], wants: Callable[[Commit], bool]) -> None:
    """Runs `run` in the transaction of each commit that it wants, after the derived rows.

    `wants` is asked on the event loop for every move, so it may read nothing but the commit. A
    commit that no hook wants takes the fast append.
    """
    _in_transaction.append(_Hook(run, wants))


def after_commit(run: Callable[[Commit], None]) -> None:
    """Runs `run` once any commit is on disk. It may be on the event loop, and must not block."""
    _after_commit.append(run)


def after_rewind(run: Callable[[str], None]) -> None:
    """Runs `run` with a game's id when its log has lost events that this process had read."""
    _after_rewind.append(run)


def is_wanted(commit: Commit) -> bool:
    return any(hook.wants(commit) for hook in _in_transaction)


def run_in_transaction(commit: Commit) -> None:
    for hook in _in_transaction:
        if hook.wants(commit):
            isolate(commit.table.id, hook.run, commit)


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
