"""Finds and removes the guests who came long ago, and left nothing behind."""

import re
import time
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from accounts import updates
from accounts.models import FormerName, Notice, Player, Token, Trace
from clubcore import lots
from clubcore.ids import ID_LENGTH
from games.models import Game, LogEntry

# These go with a guest. A row of any other table, a future one too, keeps whom it refers to.
_BELONGINGS = (Token, Trace, Notice, FormerName)
# The events that name people. Of somebody who stood up before the start, only the log knows.
_SEATINGS = ("game_created", "seat_taken", "seat_released")
_AN_ID = re.compile(rf'"(\w{{{ID_LENGTH}}})"')
_FIRST_BATCH, _LARGEST_BATCH = 10, 200
_LOCK_SECONDS = 0.1  # What a batch aims at. On SQLite, moves wait for it.


def find(before: datetime) -> list[str]:
    """The ids of those who have not been seen since then, and to whom nothing refers."""
    found = [id for lot in lots.of(_unseen(before).values_list("id")) for id in _free(lot)]
    unlogged = set(found)
    unlogged.difference_update(_named_in(LogEntry.objects.all()))
    return [id for id in found if id in unlogged]


def remove(before: datetime) -> int:
    """Each batch is checked again under its lock, so it is safe on a running club."""
    began = timezone.now() - timedelta(minutes=1)  # A table may be committed after its time.
    waiting = list(Game.objects.filter(status="waiting").values_list("id", flat=True))
    still_seating = Game.objects.filter(Q(id__in=waiting) | Q(created_at__gte=began))
    ids, size, removed = iter(find(before)), _FIRST_BATCH, 0
    while batch := list(islice(ids, size)):
        with transaction.atomic():
            locked_at = time.monotonic()
            removed += _remove(_unseen(before).filter(id__in=batch), still_seating)
        took = time.monotonic() - locked_at
        size = min(2 * size, _LARGEST_BATCH) if took < _LOCK_SECONDS else max(size // 2, 1)
        time.sleep(2 * took)  # Lets in the writers that wait.
    return removed


def _remove(guests: QuerySet[Player], still_seating: QuerySet[Game]) -> int:
    free = set(_free(guests.select_for_update(skip_locked=True).values_list("id")))
    free.difference_update(
        _named_in(LogEntry.objects.filter(game_id__in=still_seating.values("id")))
    )
    Player.objects.filter(id__in=free).delete()
    for id in free:
        updates.publish_change(id)
    return len(free)


def _unseen(before: datetime) -> QuerySet[Player]:
    # A browser's session is prolonged on each day that it is used.
    used = Q(expires_at__gte=before + timedelta(seconds=settings.SESSION_COOKIE_AGE))
    tokens = Token.objects.filter(used | Q(created_at__gte=before), player=OuterRef("id"))
    traces = Trace.objects.filter(seen_at__gte=before, player=OuterRef("id"))
    guests = Player.objects.filter(guest=True, merged_into=None, joined_at__lt=before)
    return guests.filter(~Exists(tokens), ~Exists(traces))


def _free(rows: Iterable[tuple[str]]) -> list[str]:
    """Those of these players to whom no row refers, but for their own belongings."""
    ids = [id for (id,) in rows]
    relation: Any
    for relation in Player._meta.get_fields(include_hidden=True):
        is_reference = relation.auto_created and (relation.one_to_many or relation.one_to_one)
        if is_reference and relation.related_model not in _BELONGINGS:
            column = relation.field.name
            referring = relation.related_model._base_manager.filter(**{f"{column}__in": ids})
            kept = set(referring.order_by().values_list(column, flat=True).distinct())
            ids = [id for id in ids if id not in kept]
    return ids


def _named_in(events: QuerySet[LogEntry]) -> Iterator[str]:
    """Reads them as text, so that a damaged one is searched too."""
    seatings = events.filter(type__in=_SEATINGS).values_list(Cast("data", TextField()))
    for data in lots.keys(seatings):
        yield from _AN_ID.findall(data)
