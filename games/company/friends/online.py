"""Who is online. It is read from the sockets' rows, so coming and going announce nothing."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, QuerySet

from accounts import blocks
from accounts.models import Player
from games.company.friends.models import Friend
from games.engine.events import Json
from games.models import OpenSocket, Seat
from games.sockets import presence


def count(viewer: Player | None) -> int:
    return _in_sight(viewer).values("player").distinct().count()


def members(viewer: Player | None) -> QuerySet[Player]:
    """Lists the members online, the viewer's friends first."""
    is_friend = Exists(Friend.objects.filter(player=viewer, friend=OuterRef("id")))
    found = Player.objects.filter(id__in=_in_sight(viewer).values("player"), guest=False)
    return found.alias(is_friend=is_friend).order_by("-is_friend", "name_key")


def present(people: Sequence[Player], viewer: Player | None) -> list[Json]:
    """Shows people with whether each is online, at a game, and on the viewer's list."""
    seat = Seat.objects.filter(game=OuterRef("game_id"), player=OuterRef("player"), left=False)
    sockets = _in_sight(viewer).filter(player__in=people)
    sockets = sockets.annotate(plays=Exists(seat.filter(game__status="playing")))
    found = set(sockets.values_list("player", "plays"))
    listed = Friend.objects.filter(player=viewer, friend__in=people)
    friends = set(listed.values_list("friend", flat=True))
    return [
        {
            "player": {"id": person.id, "name": person.name},
            "online": (person.id, False) in found or (person.id, True) in found,
            "playing": (person.id, True) in found,
            "friend": person.id in friends,
        }
        for person in people
    ]


def _in_sight(viewer: Player | None) -> QuerySet[OpenSocket]:
    shunned = blocks.blocked_with(viewer) if viewer else ()
    return presence.living().filter(player__show_online=True).exclude(player__in=shunned)
