from typing import Any, cast

from django.urls import path

from games.company.live.socket import MySocket
from games.engine.events import Json

routes = [path("ws/v1/me", cast(Any, MySocket.as_asgi()))]


def _shape(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


_TEXT, _COUNT = {"type": "string"}, {"type": "integer"}
_TICKET = {"oneOf": [_shape("Ticket"), {"type": "null"}]}
_GAMES = {"type": "array", "items": _shape("ListedGame")}
_CHANGED_LISTS = {
    "type": "object",
    "description": "The lists that have changed, each whole.",
    "properties": {"invited": _GAMES, "mine": _GAMES, "open": _GAMES, "watch": _GAMES},
}

# For the AsyncAPI document: each message's type, and the JSON Schema of each of its fields.
MY_MESSAGES: dict[str, Json] = {
    "hello": {
        "lobby": _shape("Lobby"),
        "unread": _COUNT,
        "quick_match": _TICKET,
        "now": {"type": "string", "format": "date-time"},
    },
    "lobby": {"lobby": _CHANGED_LISTS},
    "notice": {"notice": _shape("Notice"), "unread": _COUNT},
    "unread": {"unread": _COUNT},
    "quick_match": {"quick_match": _TICKET},
    "rematch": {"of": _TEXT, "game": _TEXT},
    "error": {"code": _TEXT, "detail": _TEXT},
}
