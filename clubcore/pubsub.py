"""Publishes to the sockets of every process that the database has something new on a topic.

Subscribers in the publishing process are called directly. Channels' layer carries messages to the
others, in numbered batches on one group. A message can be lost, so it carries nothing that a
subscriber could not read from the database, and a gap in the numbers tells every subscriber so.

A batch costs every process about as much as a move, so news of a game that no other process has
claimed is held back for a moment, and only its latest is sent. A process that follows the topic
of a held message claims it, and gets the next ones at once.
"""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from cachetools import LRUCache
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from redis import RedisError

from clubcore.ids import new_id
from clubcore.threads import BatchSender

Message = dict[str, Any]
Subscriber = Callable[[Message], None]

MAYBE_MISSED: Message = {"type": "maybe_missed"}
GROUP = "updates"

_CLAIMS = "claims"
_CLAIMS_KEPT = 20_000
_HOLD_SECONDS = 0.2
_PULSE_SECONDS = 1
_BATCH_SECONDS = 0.005  # The least time between two batches: each costs as much as a move does.
logger = logging.getLogger(__name__)


class PubSub:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._subscribers: dict[str, set[Subscriber]] = {}
        self._last_batches: LRUCache[str, int] = LRUCache(1_000)  # By publisher.
        self._publisher = _Publisher()
        self._sender = BatchSender("the channel layer", self._publisher.send, _BATCH_SECONDS)
        self._held: dict[str, Message] = {}
        self._claimed: LRUCache[str, bool] = LRUCache(_CLAIMS_KEPT)
        self._holding = threading.Lock()  # Guards these two.

    def publish(self, topic: str, message: Message) -> None:
        """Publishes from any thread, once the transaction under way, if any, has committed."""
        self.publish_all([(topic, message)])

    def publish_all(self, messages: list[tuple[str, Message]]) -> None:
        """Publishes each message on its topic, and wakes the event loop once for them all."""
        if messages:
            transaction.on_commit(partial(self._publish_now, messages))

    def publish_elsewhere(self, topic: str, message: Message) -> None:
        """Publishes at once, and to the other processes only."""
        if settings.REDIS_URL:
            self._sender.send((topic, message))

    def publish_latest_elsewhere(self, topic: str, message: Message) -> None:
        """Like `publish_elsewhere`, for a message that outdates its topic's earlier ones."""
        if not settings.REDIS_URL:
            return
        with self._holding:
            if self._loop is None or self._claimed.get(topic):  # Celery's processes hear no claims.
                self._held.pop(topic, None)
                self._sender.send((topic, message))
            else:
                self._held[topic] = message

    def subscribe(self, topic: str, subscriber: Subscriber) -> None:
        """Call it on the event loop, where the subscriber is then called."""
        self._subscribers.setdefault(topic, set()).add(subscriber)

    def unsubscribe(self, topic: str, subscriber: Subscriber) -> None:
        self._subscribers[topic].discard(subscriber)
        if not self._subscribers[topic]:
            del self._subscribers[topic]

    async def run(self) -> None:
        """Receives from the other processes, for as long as a web process lives."""
        self._loop = asyncio.get_running_loop()
        if settings.REDIS_URL:
            await asyncio.gather(
                self._keep_receiving(), self._keep_pulsing(), self._keep_releasing()
            )

    async def _keep_receiving(self) -> None:
        layer: Any = get_channel_layer()
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                self._tell_all(MAYBE_MISSED)
                while True:
                    self._take(await layer.receive(channel))
            except (RedisError, OSError) as error:
                logger.warning("the channel layer cannot reach REDIS_URL: %s", error)
                with suppress(RedisError, OSError):
                    await layer.flush()
                await asyncio.sleep(_PULSE_SECONDS)

    async def _keep_pulsing(self) -> None:
        """The layer reconnects in silence. A gap in this process's own batches shows that."""
        while True:
            self.publish_elsewhere("pulse", {})
            await asyncio.sleep(_PULSE_SECONDS)

    async def _keep_releasing(self) -> None:
        while True:
            await asyncio.sleep(_HOLD_SECONDS)
            with self._holding:
                for topic, message in self._held.items():
                    self._sender.send((topic, message | {"held": True}))
                self._held = {}

    def _take(self, batch: Message) -> None:
        publisher, number = batch["publisher"], batch["number"]
        if self._last_batches.get(publisher, number - 1) != number - 1:
            self._tell_all(MAYBE_MISSED)
        self._last_batches[publisher] = number
        if publisher != self._publisher.id:
            self._hear(batch["messages"])

    def _hear(self, messages: list[tuple[str, Message]]) -> None:
        followed = []
        for topic, message in messages:
            if topic == _CLAIMS:
                self._note_claims(message["topics"])
            elif topic in self._subscribers:
                if message.pop("held", False):
                    followed.append(topic)
                self._tell(topic, message)
        if followed:
            self.publish_elsewhere(_CLAIMS, {"topics": followed})

    def _note_claims(self, topics: list[str]) -> None:
        with self._holding:
            for topic in topics:
                self._claimed[topic] = True
                if topic in self._held:
                    self._sender.send((topic, self._held.pop(topic)))

    def _publish_now(self, messages: list[tuple[str, Message]]) -> None:
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                self._loop.call_soon_threadsafe(self._tell_each, messages)
        for topic, message in messages:
            self.publish_elsewhere(topic, message)

    def _tell_each(self, messages: list[tuple[str, Message]]) -> None:
        for topic, message in messages:
            self._tell(topic, message)

    def _tell_all(self, message: Message) -> None:
        for topic in tuple(self._subscribers):
            self._tell(topic, message)

    def _tell(self, topic: str, message: Message) -> None:
        for subscriber in tuple(self._subscribers.get(topic, ())):
            try:
                subscriber(message)
            except Exception:  # The others must still hear.
                logger.exception("a subscriber to %s failed", topic)


class _Publisher:
    """Sends batches from one thread, on an event loop of its own: Celery's processes have none."""

    _loop: asyncio.AbstractEventLoop | None

    def __init__(self) -> None:
        self._start()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start)

    def send(self, messages: list[tuple[str, Message]]) -> None:
        layer: Any = get_channel_layer()
        batch = {"publisher": self.id, "number": next(self._numbers), "messages": messages}
        self._loop = self._loop or asyncio.new_event_loop()
        self._loop.run_until_complete(layer.group_send(GROUP, {"type": "batch", **batch}))

    def _start(self) -> None:
        self.id = new_id()
        self._numbers = count(1)
        self._loop = None


pubsub = PubSub()
