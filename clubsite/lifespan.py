"""What a web process runs beside its requests."""

import asyncio
from typing import Any

from clubcore import revocations
from clubcore.pubsub import pubsub
from games.company.live.feed import feed
from games.sockets import presence
from games.sockets.hub import hub


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    async with presence.alive(on_lapse=_close_all):
        jobs = (pubsub.run(), hub.run(), revocations.keep_checking())
        chores = [asyncio.create_task(job) for job in jobs]
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for chore in chores:
            chore.cancel()
    await send({"type": "lifespan.shutdown.complete"})


def _close_all() -> None:
    """Has every client come again, since a process that is taken for dead loses its rows."""
    hub.close_all()
    feed.close_all()
