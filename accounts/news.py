"""Rings for a player's open sockets."""

from clubcore.doorbell import doorbell

# Changes are rare, so each process hears them all, and a game socket need subscribe to nothing.
CHANGES = "changes"


def topic(player_id: str) -> str:
    return f"player:{player_id}"


def announce_change(player_id: str) -> None:
    """After a new name, a merge, a ban or a revoked token, each socket checks its caller again."""
    doorbell.ring(CHANGES, {"type": "changed", "player": player_id})


def announce_notice(player_id: str) -> None:
    """A notice has come, or has been read in another tab."""
    doorbell.ring(topic(player_id), {"type": "notice"})
