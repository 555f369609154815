"""Players who want nothing to do with each other. A block is never shown to the blocked."""

from collections.abc import Callable, Collection, Iterable

from django.db import transaction

from accounts import directory, pairs, updates
from accounts.models import Block, Player
from clubcore import sql
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

MOST_BLOCKS = 1000

# Each app adds its own in `AppConfig.ready`. They get the blocker, once the block is stored.
AFTER: list[Callable[[Player], None]] = []

_SIDES = """
    SELECT player_id, blocked_id FROM accounts_block WHERE player_id IN ({}) OR blocked_id IN ({})
"""

_NOT_ONESELF = Phrase("you cannot block yourself", "нельзя заблокировать самого себя")
_TOO_MANY = Phrase(
    "you have blocked {limit} players, which is the limit",
    "вы заблокировали уже {limit} игроков, это предел",
)


def block(player: Player, other_id: str) -> None:
    other = directory.find(other_id)
    if other == player:
        raise Invalid(_NOT_ONESELF)
    _store(player, other)
    for step in AFTER:
        step(player)


@transaction.atomic
def _store(player: Player, other: Player) -> None:
    # Sitting down takes the same lock, so a seat either sees the block or is seen by `AFTER`.
    directory.lock_all([player.id, other.id])
    pairs.add(player.blocks.all(), "blocked", player, other, MOST_BLOCKS, _TOO_MANY)
    _announce(player, other)


def unblock(player: Player, other_id: str) -> None:
    other = directory.find(other_id)
    deleted, _ = player.blocks.filter(blocked=other).delete()
    if deleted:
        _announce(player, other)


def between(player: Player, others: Iterable[str]) -> bool:
    """Whether a block, in either direction, parts the player from any of these ids."""
    return not blocked_with(player).isdisjoint(others)


def blocked_with(player: Player) -> set[str]:
    """Every id of those whom the player has blocked, and of those who have blocked the player."""
    others = involved([player.id]) - {player.id}
    return {id for ids in directory.ids_of(others).values() for id in ids}


def involved(people: Collection[str]) -> set[str]:
    """Both sides of each block that any of these people has a side in."""
    return {id for pair in sql.select(_SIDES, list(people), list(people)) for id in pair}


def hand_over(guest: Player, member: Player) -> None:
    pairs.hand_over(Block.objects.all(), "blocked", guest, member)


def _announce(*players: Player) -> None:
    """Their lobbies leave out each other's tables."""
    for player in players:
        updates.publish_change(player.id)
