"""Telling the sockets of `/ws/v1/me` that something of theirs has changed."""

from clubcore.doorbell import doorbell
from games.company import people
from games.engine.table.evolve import replay
from games.log import read
from games.log.commit import Commit

LOBBY = "lobby"


def topic(player_id: str) -> str:
    """Apart from the player's `news.topic`, which their game sockets listen to as well."""
    return f"games-of:{player_id}"


def game_changed(commit: Commit) -> None:
    table = commit.table
    ids = set(table.players)
    if any(event.type == "seat_freed" for event in commit.events):  # It does not say whose.
        ids.update(replay(read.events(table.id, until=commit.events[0].seq - 1)).players)
    for person in set(people.behind(ids).values()):
        doorbell.ring(topic(person.id), {"type": "games"})
    if commit.reshapes and not table.terms.private:
        doorbell.ring(LOBBY, {"type": "games"})


def ticket_changed(player_id: str) -> None:
    doorbell.ring(topic(player_id), {"type": "ticket"})


def rematch_offered(player_id: str, of: str, game_id: str) -> None:
    doorbell.ring(topic(player_id), {"type": "rematch", "of": of, "game": game_id})
