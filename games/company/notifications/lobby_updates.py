"""Telling the sockets of `/ws/v1/me` that something of theirs has changed."""

from clubcore.pubsub import pubsub
from games.engine.table.evolve import replay
from games.log import read
from games.log.commit import Commit

LOBBY = "lobby"


def topic(player_id: str) -> str:
    """A member listens to those of their merged guests too."""
    return f"games-of:{player_id}"


def game_changed(commit: Commit) -> None:
    table = commit.table
    ids = set(table.players)
    if any(event.type == "seat_freed" for event in commit.events):  # It does not say whose.
        ids.update(replay(read.events(table.id, until=commit.events[0].seq - 1)).players)
    for player_id in ids:
        pubsub.publish(topic(player_id), {"type": "games"})
    if commit.reshapes and not table.terms.private:
        pubsub.publish(LOBBY, {"type": "games"})


def ticket_changed(player_id: str) -> None:
    pubsub.publish(topic(player_id), {"type": "ticket"})


def rematch_offered(player_id: str, of: str, game_id: str) -> None:
    pubsub.publish(topic(player_id), {"type": "rematch", "of": of, "game": game_id})
