"""Tells the sockets of `/ws/v1/me` that something of theirs has changed."""

from clubcore.pubsub import pubsub
from games.log.commit import Commit
from games.models import Game

LOBBY = "lobby"


def topic(player_id: str) -> str:
    """A member listens to those of their merged guests too."""
    return f"games-of:{player_id}"


def wants(commit: Commit) -> bool:
    """Live moves are left out: the lobby looks up whose turn it is."""
    return commit.reshapes or commit.table.terms.pace == "async"


def game_set_aside(game: Game) -> None:
    for player_id in game.seats.exclude(player=None).values_list("player", flat=True):
        pubsub.publish(topic(player_id), {"type": "games"})
    pubsub.publish(LOBBY, {"type": "games"})


def game_changed(commit: Commit) -> None:
    table = commit.table
    ids = {*table.named, *(commit.before.named if commit.before else ())}
    for player_id in ids:
        pubsub.publish(topic(player_id), {"type": "games"})
    if commit.reshapes and not table.terms.private:
        pubsub.publish(LOBBY, {"type": "games"})


def ticket_changed(player_id: str) -> None:
    pubsub.publish(topic(player_id), {"type": "ticket"})


def rematch_offered(player_id: str, of: str, game_id: str) -> None:
    pubsub.publish(topic(player_id), {"type": "rematch", "of": of, "game": game_id})
