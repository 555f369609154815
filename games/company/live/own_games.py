"""The list `mine` of one socket. A move serialises again only the game that it was made in."""

from collections.abc import Collection, Iterable
from copy import copy
from typing import Any, NamedTuple

import orjson

from games.company.live.feed import Heads, serialize
from games.play import lobby


class _Entry(NamedTuple):
    listing: lobby.Listing
    urgency: tuple[Any, ...]
    serialized: bytes


class OwnGames:
    def __init__(self) -> None:
        self.ids: list[str] = []  # The most urgent first.
        self.serialized = b"[]"
        self._player_ids: Collection[str] = ()
        self._entries: dict[str, _Entry] = {}
        self._changed: set[str] = set()

    @property
    def has_changed(self) -> bool:
        return bool(self._changed)

    def replace(self, listings: Iterable[lobby.Listing], player_ids: Collection[str]) -> None:
        self._player_ids = player_ids
        self._entries = {listing.game.id: self._entry(listing) for listing in listings}
        self._arrange()

    def move_on(self, heads: Heads) -> bool:
        """Takes the games' new turns. Returns False if one has changed in more than that."""
        is_enough, has_moved = True, False
        for game_id, (listing, *_) in self._entries.items():
            seq, status, turns = heads.get(game_id, (0, "", []))
            if seq > listing.game.seq and status == listing.game.status == "playing":
                game = copy(listing.game)  # Other sockets have it too.
                game.seq, game.turns, has_moved = seq, turns, True
                self._entries[game_id] = self._entry(listing._replace(game=game))
            elif seq > listing.game.seq:
                is_enough = False
        if has_moved:
            self._arrange()
        return is_enough

    def take_changed(self) -> list[orjson.Fragment]:
        """The games that are new, or look different, since this was last called."""
        changed, self._changed = self._changed, set()
        return [orjson.Fragment(self._entries[id].serialized) for id in self.ids if id in changed]

    def _entry(self, listing: lobby.Listing) -> _Entry:
        seen = lobby.seen_by(listing, self._player_ids)
        entry, old = (
            _Entry(listing, lobby.urgency(seen), serialize(seen)),
            self._entries.get(seen["id"]),
        )
        if old is None or old.serialized != entry.serialized:
            self._changed.add(seen["id"])
        return entry

    def _arrange(self) -> None:
        self.ids = sorted(self._entries, key=lambda id: self._entries[id].urgency)
        self.serialized = b"[%b]" % b",".join(self._entries[id].serialized for id in self.ids)
