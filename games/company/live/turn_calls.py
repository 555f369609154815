"""Tells a bot account of each turn of its games, so that one socket serves them all."""

import asyncio
from collections.abc import Callable, Collection
from functools import partial

from clubcore.pubsub import Message, Subscriber
from clubcore.threads import in_thread
from games.log import read
from games.sockets.hub import hub


class TurnCalls:
    """Lives on the loop. It follows the games itself, so nobody else's move pays for it."""

    def __init__(self, bot_id: str, call: Callable[[str], None]) -> None:
        self._bot_id, self._call = bot_id, call
        self._followers: dict[str, Subscriber] = {}
        self._called: dict[str, int] = {}  # By game: the seat's last move when it was called.
        self._changed: set[str] = set()
        self._has_news = asyncio.Event()

    def follow(self, game_ids: Collection[str]) -> None:
        """Follows these games and no others, and looks at each in case a message was lost."""
        for game_id in self._followers.keys() - game_ids:
            hub.unfollow(game_id, self._followers.pop(game_id))
            self._called.pop(game_id, None)
        for game_id in game_ids:
            if game_id not in self._followers:
                self._followers[game_id] = partial(self._heard, game_id)
                hub.follow(game_id, self._followers[game_id])
            self._heard(game_id, {})

    async def run(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            changed, self._changed = self._changed, set()
            loaded = await in_thread(read.load_all_with_events, dict.fromkeys(changed, read.END))
            for game_id, (table, _) in loaded.items():
                number = table.seat_of([self._bot_id])
                if number is None or number not in table.to_act or game_id not in self._followers:
                    continue
                seat = table.seats[number]
                if not seat.is_played_by_bot and self._called.get(game_id) != seat.moved_seq:
                    self._called[game_id] = seat.moved_seq
                    self._call(game_id)

    def _heard(self, game_id: str, message: Message) -> None:
        self._changed.add(game_id)
        self._has_news.set()
