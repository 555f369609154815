"""Publishes to a player's open sockets."""

from clubcore.pubsub import pubsub

# Changes are rare, so each process hears them all, and a game socket need subscribe to nothing.
CHANGES = "changes"


def topic(player_id: str) -> str:
    return f"player:{player_id}"


def publish_change(player_id: str) -> None:
    """After a new name, a merge, a ban or a revoked token, each socket checks its caller again."""
    pubsub.publish(CHANGES, {"type": "changed", "player": player_id})


def publish_notice(player_id: str, *others: str) -> None:
    """A notice has come, or has been read in another tab."""
    pubsub.publish_all([(topic(id), {"type": "notice"}) for id in (player_id, *others)])
