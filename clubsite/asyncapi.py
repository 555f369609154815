"""The AsyncAPI document of the sockets. Its shapes are those of the OpenAPI document."""

from games.company.live.routing import MY_MESSAGES
from games.engine.events import Json

_TEXT, _INTEGER = {"type": "string"}, {"type": "integer"}
_MOVE_ID = {"type": ["string", "integer", "null"], "description": "Makes a move safe to resend."}
_ACCESS = (
    "Send a token as the `Authorization` header or as the subprotocols `cardclub`, `bearer.TOKEN`;"
    " or send the session cookie from the club's own origin. A handshake is refused with the same"
    " problem as a request would be. Close code 1013 means reconnect, and 4403 means do not."
)


def _shape(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _game_messages(shapes: Json) -> dict[str, Json]:
    events = {"type": "array", "items": _shape("Event")}
    changed_keys = {"type": "object", "properties": shapes["Game"]["properties"]}
    now = {"type": "string", "format": "date-time"}
    return {
        "hello": {"events": events, "game": _shape("Game"), "now": now},
        "update": {"events": events, "game": changed_keys},
        "talk": shapes["Line"]["properties"],
        "ack": {"id": _MOVE_ID, "seq": _INTEGER},
        "error": {"id": _MOVE_ID, "code": shapes["Problem"]["properties"]["code"], "detail": _TEXT},
    }


def _message(type: str, required: Json, optional: Json | None = None) -> Json:
    properties = {"type": {"const": type}, **required, **(optional or {})}
    return {
        "payload": {"type": "object", "required": ["type", *required], "properties": properties}
    }


def _operation(action: str, channel: str, messages: list[str]) -> Json:
    return {
        "action": action,
        "channel": {"$ref": f"#/channels/{channel}"},
        "messages": [{"$ref": f"#/channels/{channel}/messages/{name}"} for name in messages],
    }


def _query(**parameters: Json) -> Json:
    properties = parameters | {"lang": {"enum": ["en", "ru"]}, "as": _TEXT}
    return {"ws": {"query": {"type": "object", "properties": properties}}}


def asyncapi(shapes: Json) -> Json:
    game = {name: _message(name, fields) for name, fields in _game_messages(shapes).items()}
    mine = {name: _message(name, fields) for name, fields in MY_MESSAGES.items()}
    move = _message(
        "move", {"move": _TEXT}, {"id": _MOVE_ID, "seen": {"type": ["integer", "null"]}}
    )
    visibility = _message("visibility", {"visible": {"type": "boolean"}})
    ping = {"ping": _message("ping", {}), "visibility": visibility}
    game["pong"] = mine["pong"] = _message("pong", {})
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "cardclub sockets", "version": "1", "description": _ACCESS},
        "defaultContentType": "application/json",
        "channels": {
            "game": {
                "address": "/ws/v1/games/{id}",
                "description": "Each event after `after`, once, in order and with no gap.",
                "parameters": {"id": {"description": "The game's id."}},
                "bindings": _query(
                    after=_INTEGER,
                    invite=_TEXT,
                    share=_TEXT,
                    talk={"const": 1},
                    talk_after=_INTEGER,
                ),
                "messages": game | ping | {"move": move},
            },
            "me": {
                "address": "/ws/v1/me",
                "description": "The caller's lobby and notices.",
                "bindings": _query(page=_TEXT),
                "messages": mine | ping,
            },
        },
        "operations": {
            "tellOfGame": _operation("send", "game", list(game)),
            "takeMove": _operation("receive", "game", ["move", *ping]),
            "takePing": _operation("receive", "me", list(ping)),
            "tellOfMine": _operation("send", "me", list(mine)),
        },
        "components": {"schemas": shapes},
    }
