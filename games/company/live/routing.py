from typing import Any, cast

from django.urls import path

from clubcore.schemas import NUMBER, TEXT, TIME, list_of, nullable, ref
from games.company.live.socket import MySocket
from games.engine.events import Json

routes = [path("ws/v1/me", cast(Any, MySocket.as_asgi()))]

_TICKET = nullable(ref("Ticket"))
_CHANGED_LISTS = {
    "type": "object",
    "description": "The lists that have changed, each whole.",
    "properties": dict.fromkeys(("invited", "mine", "open", "watch"), list_of(ref("ListedGame"))),
}

# For the AsyncAPI document: each message's type, and the JSON Schema of each of its fields.
MY_MESSAGES: dict[str, Json] = {
    "hello": {"lobby": ref("Lobby"), "unread": NUMBER, "quick_match": _TICKET, "now": TIME},
    "lobby": {"lobby": _CHANGED_LISTS},
    "mine": {"games": list_of(ref("ListedGame")), "order": list_of(TEXT), "lobby": _CHANGED_LISTS},
    "notice": {"notice": ref("Notice"), "unread": NUMBER},
    "unread": {"unread": NUMBER},
    "quick_match": {"quick_match": _TICKET},
    "rematch": {"of": TEXT, "game": TEXT},
    "turn": {"game": TEXT},
}
