"""Tells the sockets of every process that the database has news on a topic.

A ring can be lost, so it carries nothing that a listener could not read from the database.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson
from django.conf import settings
from django.db import transaction
from redis import RedisError
from redis.asyncio.client import PubSub as Subscriptions

from clubcore import broker
from clubcore.ids import new_id
from clubcore.threads import BatchSender

Message = dict[str, Any]
Subscriber = Callable[[Message], None]

# A listener gets this when its topic is subscribed in Redis, at first and after each break.
MAYBE_MISSED: Message = {"type": "maybe_missed"}

_PREFIX = "cardclub:"
logger = logging.getLogger(__name__)


class PubSub:
    def __init__(self) -> None:
        self._sender = new_id()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._listeners: dict[str, set[Subscriber]] = {}
        self._topics_changed = asyncio.Event()
        self._batches = BatchSender("doorbell", self._publish)

    def publish(self, topic: str, ring: Message) -> None:
        """From any thread. Rings once the transaction under way, if any, has committed."""
        transaction.on_commit(partial(self._ring_everywhere, topic, ring))

    def publish_elsewhere(self, topic: str, ring: Message) -> None:
        """At once, and in the other processes only."""
        if settings.REDIS_URL:
            self._batches.send((topic, ring))

    def subscribe(self, topic: str, listener: Subscriber) -> None:
        """On the loop. Redis subscribes a moment later, and then rings `MAYBE_MISSED`."""
        if topic not in self._listeners:
            self._topics_changed.set()
        self._listeners.setdefault(topic, set()).add(listener)

    def unsubscribe(self, topic: str, listener: Subscriber) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            self._topics_changed.set()

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        while settings.REDIS_URL:
            try:
                async with (
                    broker.listening_client() as client,
                    client.pubsub() as subscriptions,
                    asyncio.TaskGroup() as tasks,
                ):
                    await subscriptions.subscribe(_PREFIX)  # Reading needs a first subscription.
                    tasks.create_task(self._follow_topics(subscriptions))
                    tasks.create_task(self._receive(subscriptions))
            except* (RedisError, OSError) as errors:
                logger.warning("the doorbell cannot hear Redis: %s", errors.exceptions[0])
            await asyncio.sleep(broker.PATIENCE_SECONDS)

    def _ring_everywhere(self, topic: str, ring: Message) -> None:
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                self._loop.call_soon_threadsafe(self._tell, topic, ring)
        self.publish_elsewhere(topic, ring)

    def _tell(self, topic: str, ring: Message) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            listener(ring)

    def _publish(self, rings: list[tuple[str, Message]]) -> None:
        pipeline = broker.client().pipeline(transaction=False)
        for topic, ring in rings:
            pipeline.publish(_PREFIX + topic, orjson.dumps([self._sender, ring]))
        pipeline.execute()

    async def _follow_topics(self, subscriptions: Subscriptions) -> None:
        subscribed: set[str] = set()
        while True:
            self._topics_changed.clear()
            wanted = set(self._listeners)
            if added := wanted - subscribed:
                await subscriptions.subscribe(*(_PREFIX + topic for topic in added))
            if dropped := subscribed - wanted:
                await subscriptions.unsubscribe(*(_PREFIX + topic for topic in dropped))
            subscribed = wanted
            await asyncio.sleep(0.02)  # Lets a crowd of new sockets share one pass.
            await self._topics_changed.wait()

    async def _receive(self, subscriptions: Subscriptions) -> None:
        async for message in subscriptions.listen():
            topic = message["channel"].decode().removeprefix(_PREFIX)
            if message["type"] == "subscribe":
                self._tell(topic, MAYBE_MISSED)
            elif message["type"] == "message":
                sender, ring = orjson.loads(message["data"])
                if sender != self._sender:
                    self._tell(topic, ring)


pubsub = PubSub()
