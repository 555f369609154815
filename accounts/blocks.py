"""Players who want nothing to do with each other. A block is never shown to the blocked."""

from collections.abc import Callable, Iterable

from django.db import transaction

from accounts import directory, pairs, updates
from accounts.models import Block, Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid

MOST_BLOCKS = 1000

# Each app adds its own in `AppConfig.ready`. They get the blocker, once the block is stored.
AFTER: list[Callable[[Player], None]] = []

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
    if player.blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        raise Conflict(_TOO_MANY.fill(limit=MOST_BLOCKS))
    player.blocks.get_or_create(blocked=other)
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
    found = pairs.involving(Block.objects.all(), "blocked", player)
    others = {one for pair in found.values_list("player", "blocked") for one in pair} - {player.id}
    return others | set(Player.objects.filter(merged_into__in=others).values_list("id", flat=True))


def hand_over(guest: Player, member: Player) -> None:
    pairs.hand_over(Block.objects.all(), "blocked", guest, member)


def _announce(*players: Player) -> None:
    """Their lobbies leave out each other's tables."""
    for player in players:
        updates.publish_change(player.id)
