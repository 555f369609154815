"""The floor: a bare ASGI socket that commits one row for each message and tells three sockets."""

import os
from collections import defaultdict
from typing import Any

from psycopg_pool import AsyncConnectionPool

rooms: defaultdict[str, list[Any]] = defaultdict(list)
pool = AsyncConnectionPool(os.environ["DATABASE_URL"], kwargs={"autocommit": True}, open=False)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    if scope["type"] == "lifespan":
        await pool.open()
        async with pool.connection() as connection:
            await connection.execute("CREATE TABLE floor (id serial PRIMARY KEY, body text)")
        await send({"type": "lifespan.startup.complete"})
        await receive()
        return
    await send({"type": "websocket.accept"})
    rooms[scope["path"]].append(send)
    while (frame := await receive())["type"] == "websocket.receive":
        async with pool.connection() as connection:
            await connection.execute("INSERT INTO floor (body) VALUES (%s)", [frame["text"]])
        for tell in rooms[scope["path"]]:
            await tell({"type": "websocket.send", "text": frame["text"]})
