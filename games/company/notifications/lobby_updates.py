"""Tells the sockets of `/ws/v1/me` that something of theirs has changed."""

from clubcore.pubsub import Message, pubsub
from games.log.commit import Commit, head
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


def game_changed(*commits: Commit) -> None:
    """A move's message has the game's head, so that nobody need read the database for it."""
    messages = []
    for commit in commits:
        table = commit.table
        message: Message = {"type": "games"}
        if not commit.reshapes:
            turns = head(table).turns
            message = {"type": "moved", "game": table.id, "seq": table.seq, "turns": turns}
        elif not table.terms.private:
            messages.append((LOBBY, message))
        for player_id in {*table.named, *(commit.before.named if commit.before else ())}:
            messages.append((topic(player_id), message))
    pubsub.publish_all(messages)


def ticket_changed(player_id: str) -> None:
    pubsub.publish(topic(player_id), {"type": "ticket"})


def rematch_offered(player_id: str, of: str, game_id: str) -> None:
    pubsub.publish(topic(player_id), {"type": "rematch", "of": of, "game": game_id})
