"""Rows in which one player lists another: blocks, friends and the silenced."""

from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict


def add(
    own: QuerySet[Any], other: str, player: Player, listed: Player, most: int, too_many: Phrase
) -> None:
    """Puts somebody on a player's own list, unless that is full. Call it with the player locked."""
    if own.exclude(**{other: listed}).count() >= most:
        raise Conflict(too_many.fill(limit=most))
    fields: dict[str, Any] = {"player": player, other: listed}
    own.get_or_create(**fields)


def involving(rows: QuerySet[Any], other: str, player: Player) -> QuerySet[Any]:
    """Narrows to the rows that have a player on either side. `other` names the listed's field."""
    return rows.filter(Q(player=player) | Q(**{other: player}))


def hand_over(rows: QuerySet[Any], other: str, guest: Player, member: Player) -> None:
    """Puts a member in the place of their merged guest, on both sides."""
    old = involving(rows, other, guest)
    for pair in old.values_list("player", other):
        own, listed = (member.id if id == guest.id else id for id in pair)
        if own != listed:
            fields: dict[str, Any] = {"player_id": own, f"{other}_id": listed}
            rows.get_or_create(**fields)
    old.delete()
