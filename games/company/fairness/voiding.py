"""Striking games out of all results, and putting them back. Their logs stay as they are.

Games are locked first, so call these before anything that holds a player's row.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from django.db import transaction

from accounts import directory
from games.company.notifications import game_notices
from games.company.results import estimates, points, ratings, statistics
from games.log import derived, read
from games.models import VoidedGame
from games.play import own_games


def void(*game_ids: str) -> list[str]:
    """Takes back these finished games' ratings, statistics and Authority, and tells their people.
    Returns the ids of those that were not void already."""
    return _set_void(game_ids, True)


def reinstate(*game_ids: str) -> list[str]:
    """Undoes `void`. Returns the ids of those that were void."""
    return _set_void(game_ids, False)


def _set_void(game_ids: Iterable[str], is_void: bool) -> list[str]:
    tables = [own_games.ensure_played(read.load(id)) for id in sorted(set(game_ids))]
    with transaction.atomic():
        for table in tables:
            derived.lock(table.id)
        changed = {table.id: table for table in tables if derived.is_void(table.id) != is_void}
        people = directory.lock_all(id for table in changed.values() for id in table.players)
        rated = estimates.rated().filter(game__in=changed)
        was_rated = rated.first()
        if is_void:
            VoidedGame.objects.bulk_create(VoidedGame(game_id=id) for id in changed)
        else:
            VoidedGame.objects.filter(game_id__in=changed).delete()
        tables_of = defaultdict(list)
        for table in changed.values():
            derived.rewrite(table)
            for person in {people[id] for id in table.players}:
                tables_of[person].append(table)
        (points.take_back if is_void else points.give_back)(changed, tables_of)
        for person, own in tables_of.items():
            statistics.recount(person)
            game_notices.notify_of_voiding(person, own, is_void)
        for table, follow in product(changed.values(), derived.AFTER_VOIDING):
            follow(table)
        if first := was_rated or rated.first():
            ratings.outdate(first.finished_at)
    return list(changed)
