"""Who is online. It is read from the sockets' rows, so coming and going announce nothing."""

import time
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import blocks, directory
from accounts.models import Player
from games.company.friends.models import Friend
from games.engine.events import Json
from games.models import OpenSocket, Seat
from games.sockets import presence

_ALWAYS_FRESH = 200  # Up to so many players online, each request reads them all.
_PLAYERS_A_SECOND = 1_000  # A larger crowd's roll is kept longer, so that its cost has a cap.


class _Roll(NamedTuple):
    everybody: frozenset[str]
    members: dict[str, int]  # In the order of their names, each with their place in it.
    good_until: float


_roll = _Roll(frozenset(), {}, 0)


def count(viewer: Player | None) -> int:
    everybody = _current_roll().everybody
    return len(everybody) - len(everybody & _shunned(viewer))


def members(viewer: Player | None, start: int, end: int) -> list[Player]:
    """Lists a stretch of the members online, the viewer's friends first."""
    ids = list(islice(_member_ids(viewer), start, end))
    people = Player.objects.in_bulk(ids)
    return [people[id] for id in ids if id in people]


def bots(viewer: Player | None) -> QuerySet[Player]:
    """The bot accounts that are online. They are in no list or count of people."""
    sockets = _in_sight(viewer).filter(player=OuterRef("id"), game_id=presence.NO_GAME)
    return Player.objects.filter(Exists(sockets), is_bot=True)


def present(people: Sequence[Player], viewer: Player | None) -> list[Json]:
    """Shows people with whether each is online, at a game, and on the viewer's list."""
    is_own = Q(player=OuterRef("player")) | Q(player__merged_into=OuterRef("player"))
    seat = Seat.objects.filter(is_own, game=OuterRef("game_id"), left=False)
    sockets = _in_sight(viewer).filter(player__in=people)
    sockets = sockets.annotate(plays=Exists(seat.filter(game__status="playing")))
    found = set(sockets.values_list("player", "plays"))
    listed = Friend.objects.filter(player=viewer, friend__in=people)
    friends = set(listed.values_list("friend", flat=True))
    return [
        {
            "player": directory.name_tag(person),
            "online": (person.id, False) in found or (person.id, True) in found,
            "playing": (person.id, True) in found,
            "friend": person.id in friends,
            # Not of "friends", nor of a block: either would tell a secret.
            "takes_challenges": person.challenges_from != Player.Challengers.NOBODY,
        }
        for person in people
    ]


def _member_ids(viewer: Player | None) -> Iterator[str]:
    places, shunned = _current_roll().members, _shunned(viewer)
    friends = set(Friend.objects.filter(player=viewer).values_list("friend", flat=True))
    first = sorted((id for id in friends if id in places), key=places.__getitem__)
    others = (id for id in places if id not in friends)
    return (id for id in chain(first, others) if id not in shunned)


def _current_roll() -> _Roll:
    """Reads who is online, unless this process has just done so for a large crowd."""
    global _roll
    if time.monotonic() >= _roll.good_until:
        here = Player.objects.filter(id__in=_in_sight(None).values("player"), is_bot=False)
        rows = list(here.order_by("name_key").values_list("id", "guest"))
        places = {id: place for place, (id, is_guest) in enumerate(rows) if not is_guest}
        seconds = (len(rows) - _ALWAYS_FRESH) / _PLAYERS_A_SECOND
        _roll = _Roll(frozenset(id for id, _ in rows), places, time.monotonic() + seconds)
    return _roll


def _shunned(viewer: Player | None) -> set[str]:
    return set(blocks.blocked_with(viewer)) if viewer else set()


def _in_sight(viewer: Player | None) -> QuerySet[OpenSocket]:
    return presence.living().filter(player__show_online=True).exclude(player__in=_shunned(viewer))
