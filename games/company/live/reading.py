"""What the sockets of `/ws/v1/me` read of their own players, for many of them at once."""

from collections.abc import Collection
from typing import NamedTuple

from accounts import blocks
from accounts.models import Player
from games.company.matchmaking import tickets
from games.engine.events import Json
from games.play import lobby


class Own(NamedTuple):
    """A player's part of the lobby. All their tabs share it, so nothing in it is ever changed."""

    ids: tuple[str, ...]
    shunned: set[str]
    games: list[lobby.Listing]
    offers: list[lobby.Listing]
    ticket: Json | None
    is_bot: bool

    def concerns(self, player_id: str) -> bool:
        seated = (
            seat["player"] for listing in (*self.games, *self.offers) for seat in listing.seats
        )
        return player_id in (*self.ids, *(player["id"] for player in seated if player))


def read_all(players: Collection[Player], present: Collection[str]) -> dict[str, Own]:
    """Reads by each player's id. The live tickets of the `present` count as attended."""
    if not (people := {player.id: player for player in players}):
        return {}
    held = tickets.in_force().filter(player__in=people)
    for ticket in held:
        if ticket.away and ticket.player_id in present:
            tickets.renew(ticket.player_id)  # It was another tab that closed.
            held = held.all()
    shown = {ticket.player_id: tickets.present(ticket) for ticket in held}
    blocking = blocks.involved(people)
    lists = lobby.own_lists({id: player.ids for id, player in people.items()})
    return {
        id: Own(
            player.ids,
            blocks.blocked_with(player) if id in blocking else set(),
            *lists[id],
            shown.get(id),
            player.is_bot,
        )
        for id, player in people.items()
    }
