"""The club's mood: the share of the week's games between people that ended in good words."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Exists, OuterRef
from django.utils import timezone

from games.company.models import Afterword, Quarrel
from games.models import Game, Seat

PERIOD = timedelta(days=7)
_WORTH_KEEPING = 1_000  # Games. Fewer are quick to count, and each of them moves the share.
_KEPT_SECONDS = 60


class Mood(NamedTuple):
    games: int
    friendly: int  # Those with an afterword and no upheld complaint.

    @property
    def share(self) -> float | None:
        return self.friendly / self.games if self.games else None


def club_mood(until: datetime | None = None, period: timedelta = PERIOD) -> Mood:
    until = until or timezone.now()
    has_afterword = Exists(Afterword.objects.filter(game=OuterRef("id")))
    has_quarrel = Exists(Quarrel.objects.filter(game=OuterRef("id")))
    has_bot_account = Exists(Seat.objects.filter(game=OuterRef("id"), player__is_bot=True))
    between_people = Game.objects.filter(
        ~has_bot_account,
        finished_at__gt=until - period,
        finished_at__lte=until,
        started_at__isnull=False,
        people__gte=2,
    )
    counts = between_people.aggregate(
        games=Count("*"), friendly=Count("id", filter=has_afterword & ~has_quarrel)
    )
    return Mood(**counts)


def recent_mood() -> Mood:
    """In a busy club, up to a minute old."""
    mood: Mood | None = cache.get("mood")
    if mood is None:
        mood = club_mood()
        if mood.games >= _WORTH_KEEPING:
            cache.set("mood", mood, _KEPT_SECONDS)
    return mood


def mark_upheld(game_id: str, key: str) -> None:
    """`key` names the complaint or its verdict, so that an appeal takes back just its own mark."""
    Quarrel.objects.get_or_create(key=key, game_id=game_id)


def unmark_upheld(key: str) -> None:
    Quarrel.objects.filter(key=key).delete()
