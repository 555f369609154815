"""What a web process runs beside its requests."""

import asyncio
from typing import Any

from clubcore.pubsub import pubsub
from games.sockets import presence
from games.sockets.hub import hub


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    async with presence.alive(on_lapse=hub.close_all):
        chores = [asyncio.create_task(pubsub.run()), asyncio.create_task(hub.run())]
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for chore in chores:
            chore.cancel()
    await send({"type": "lifespan.shutdown.complete"})
