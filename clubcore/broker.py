"""Connections to Redis that give up quickly, since the club can do without it for a while."""

from functools import cache

import redis
import redis.asyncio
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

PATIENCE_SECONDS = 1.0


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=PATIENCE_SECONDS,
        socket_connect_timeout=PATIENCE_SECONDS,
        retry=Retry(NoBackoff(), 1),  # Once, for a connection from before a restart.
    )


def listening_client() -> redis.asyncio.Redis:
    """Makes a client for a program's own subscriptions, which waits for messages without end."""
    listener: redis.asyncio.Redis = redis.asyncio.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=None,
        socket_connect_timeout=PATIENCE_SECONDS,
        socket_keepalive=True,
    )
    return listener
