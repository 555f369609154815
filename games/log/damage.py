"""A game whose log cannot be read is set aside, so that it holds nobody and troubles no other."""

import logging
from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from games.engine.table.state import Table
from games.log import derived, hooks, read
from games.models import DamagedGame, Game, Seat

# Each gets the game's row, inside the transaction that sets an unfinished game aside.
AFTER: list[Callable[[Game], None]] = []

logger = logging.getLogger(__name__)


def count() -> int:
    return DamagedGame.objects.count()


@transaction.atomic
def check(game_id: str) -> None:
    """Reads a log afresh: sets its game aside if that fails, and brings it back if it succeeds."""
    derived.lock(game_id)
    read.forget(game_id)
    try:
        table = read.from_start(game_id)
    except read.TooNew:
        pass  # It is for a process of the release that began it to judge.
    except read.Damaged as error:
        _set_aside(game_id, repr(error.__cause__))
    else:
        _bring_back(table)


def check_known() -> None:
    """A log can become readable again: it is restored, or a newer release knows its events."""
    for game_id in list(DamagedGame.objects.values_list("game_id", flat=True)):
        check(game_id)


def _set_aside(game_id: str, cause: str) -> None:
    if DamagedGame.objects.get_or_create(game_id=game_id, defaults={"cause": cause})[1]:
        logger.error("game %s is set aside: its log cannot be read: %s", game_id, cause)
    unfinished = Game.objects.filter(id=game_id, finished_at=None)
    if game := unfinished.first():
        now, result = timezone.now(), {"reason": "abandoned", "winners": []}
        # At `seq` 0 no process can append from what it has cached without reading the log first.
        unfinished.update(
            status="finished", result=result, finished_at=now, seq=0, due=None, turns=[]
        )
        Seat.objects.filter(game=game_id).update(finished_at=now)
        for step in AFTER:
            hooks.isolate(game_id, step, game)


def _bring_back(table: Table) -> None:
    if DamagedGame.objects.filter(game_id=table.id).delete()[0]:
        derived.rewrite(table)
