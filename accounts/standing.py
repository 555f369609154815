"""Whom the club may give a seat in their absence: by a challenge, a rematch or a tour."""

from collections.abc import Collection

from accounts import club, sanctions
from accounts.models import Player


def shut_out(people: Collection[Player]) -> set[Player]:
    """Picks the deleted, the banned, and the guests of a club that takes none."""
    banned = set(sanctions.banned_ids().filter(player__in=people))
    takes_guests = club.guests_may_play()
    return {
        one
        for one in people
        if not one.is_active or one.id in banned or (one.guest and not takes_guests)
    }
