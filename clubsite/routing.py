"""The sockets' routes."""

from typing import Any, cast

from channels.routing import URLRouter
from django.urls import path, re_path

from clubcore import problems
from clubcore.sockets import Socket
from games.company.live import routing as company
from games.sockets.consumer import GameSocket


class NoSocket(Socket):
    async def connect(self) -> None:
        raise problems.no_such_address()


_routes: list[Any] = [
    path("ws/v1/games/<id:game_id>", cast(Any, GameSocket.as_asgi())),
    *company.routes,
    re_path("", cast(Any, NoSocket.as_asgi())),
]
sockets = URLRouter(_routes)
