"""A player's private list of friends."""

from django.db import transaction
from django.db.models import QuerySet

from accounts import blocks, directory, pairs
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden, Invalid
from clubcore.schemas import TEXT, TIME, list_of, record
from games.company.friends.models import Friend
from games.engine.events import Json

MOST_FRIENDS = 300

_NOT_ONESELF = Phrase("you cannot add yourself to your friends", "себя добавить в друзья нельзя")
# The same for a block, of which it must not tell.
_NOT_THIS_ONE = Phrase(
    "this player cannot be added to your friends", "этого игрока нельзя добавить в друзья"
)
_TOO_MANY = Phrase(
    "you have {limit} friends, which is the limit", "у вас уже {limit} друзей, это предел"
)


def listed_by(player: Player) -> QuerySet[Friend]:
    return Friend.objects.filter(player=player)


@transaction.atomic
def add(player: Player, friend_id: str) -> None:
    friend_id = directory.find(friend_id).id
    held = directory.lock_all([player.id, friend_id])
    player, friend = held[player.id], held[friend_id]
    if friend == player:
        raise Invalid(_NOT_ONESELF)
    if not friend.is_active or blocks.between(player, [friend.id]):
        raise Forbidden(_NOT_THIS_ONE)
    pairs.add(listed_by(player), "friend", player, friend, MOST_FRIENDS, _TOO_MANY)


def remove(player: Player, friend_id: str) -> None:
    listed_by(player).filter(friend=directory.find(friend_id)).delete()


def drop_blocked(player: Player) -> None:
    """Takes the blocked off the blocker's list. Their own list stays, or it would tell them."""
    listed_by(player).filter(friend__in=player.blocks.values("blocked")).delete()


def hand_over(member: Player, guest: Player) -> None:
    pairs.hand_over(Friend.objects.all(), "friend", guest, member)
    drop_blocked(member)


EXPORTED = list_of(record(friend=TEXT, at=TIME))


def export(player: Player) -> list[Json]:
    return [dict(row) for row in listed_by(player).order_by("at").values("friend", "at")]


def erase(player: Player) -> None:
    pairs.involving(Friend.objects.all(), "friend", player).delete()
