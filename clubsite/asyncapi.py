"""The AsyncAPI document of the sockets. Its shapes are those of the OpenAPI document."""

from urllib.parse import urlsplit

from accounts.cookies import USUAL_SESSION
from clubcore.schemas import NUMBER, TEXT, TIME, fields_of, list_of, optional, record, ref
from games.api.variants import camel
from games.company.live.routing import MY_MESSAGES
from games.engine.events import Json
from games.kinds.registry import KINDS

_MOVE_ID = {"type": ["string", "integer", "null"], "description": "Makes a move safe to resend."}
_ACCESS = (
    "Send a token as the `Authorization` header or as the subprotocols `cardclub`, `bearer.TOKEN`;"
    " or send the session cookie from the club's own origin. A handshake is refused with the same"
    " problem as a request would be. Anybody may watch a public game. Close code"
    " 1013 means reconnect, and 4403 means do not."
)


_SECURITY = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "A named token needs `read`."},
    "subprotocol": {
        "type": "httpApiKey",
        "in": "header",
        "name": "Sec-WebSocket-Protocol",
        "description": "`cardclub, bearer.TOKEN`, for a browser, which cannot set other headers.",
    },
    "cookie": {"type": "httpApiKey", "in": "cookie", "name": USUAL_SESSION},
}
_EXAMPLES: dict[str, Json] = {
    "move": {"move": "play TH", "id": "7f3a", "seen": 41},
    "ack": {"id": "7f3a", "seq": 42},
    "turn": {"game": "k3J9xQ2mB7aZ"},
    "update": {
        "events": [
            {"seq": 42, "type": "card_played", "seat": 1, "at": "2026-03-01T18:04:05.120Z"}
            | {"data": {"card": "TH", "next": 2}, "by": "player"}
        ],
        "game": {"seq": 42, "to_act": [2], "legal": []},
    },
    "visibility": {"visible": False},
}


def _game_messages(shapes: Json) -> dict[str, Json]:
    events = list_of(ref("Event"))
    changes = {
        "description": "The keys that may have changed, of a game of the kind that `hello` gave.",
        "anyOf": [
            {"type": "object", "properties": shapes[f"{camel(kind)}Game"]["properties"]}
            for kind in KINDS
        ],
    }
    return {
        "hello": {"events": events, "game": ref("Game"), "now": TIME},
        "update": {"events": events, "game": changes},
        "talk": shapes["Line"]["properties"],
        "ack": {"id": _MOVE_ID, "seq": NUMBER},
    }


def _error(shapes: Json) -> Json:
    problem = fields_of(shapes["Problem"])
    return _message("error", {"id": _MOVE_ID} | problem)


def _message(type: str, fields: Json) -> Json:
    message: Json = {"payload": record(fields, type={"type": "string", "const": type})}
    if type in _EXAMPLES:
        message["examples"] = [{"payload": {"type": type, **_EXAMPLES[type]}}]
    return message


def _operation(action: str, channel: str, messages: list[str]) -> Json:
    return {
        "action": action,
        "channel": {"$ref": f"#/channels/{channel}"},
        "messages": [{"$ref": f"#/channels/{channel}/messages/{name}"} for name in messages],
    }


def _query(**parameters: Json) -> Json:
    properties = parameters | {"lang": {"enum": ["en", "ru"]}, "as": TEXT}
    return {"ws": {"query": {"type": "object", "properties": properties}}}


def asyncapi(shapes: Json, origin: str = "http://127.0.0.1:8000") -> Json:
    game = {name: _message(name, fields) for name, fields in _game_messages(shapes).items()}
    mine = {name: _message(name, fields) for name, fields in MY_MESSAGES.items()}
    seen = optional({"type": ["integer", "null"]})
    move = _message("move", {"move": TEXT, "id": optional(_MOVE_ID), "seen": seen})
    visibility = _message("visibility", {"visible": {"type": "boolean"}})
    ping = {"ping": _message("ping", {}), "visibility": visibility}
    scheme, host, *_ = urlsplit(origin)
    security = [{"$ref": f"#/components/securitySchemes/{name}"} for name in _SECURITY]
    game["error"] = mine["error"] = _error(shapes)
    game["pong"] = mine["pong"] = _message("pong", {})
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "cardclub sockets", "version": "1", "description": _ACCESS},
        "servers": {
            "club": {"host": host, "protocol": scheme.replace("http", "ws"), "security": security}
        },
        "defaultContentType": "application/json",
        "channels": {
            "game": {
                "address": "/ws/v1/games/{id}",
                "description": "Each event after `after`, once, in order and with no gap.",
                "parameters": {"id": {"description": "The game's id."}},
                "bindings": _query(
                    after=NUMBER,
                    invite=TEXT,
                    share=TEXT,
                    talk={"const": 1},
                    talk_after=NUMBER,
                ),
                "messages": game | ping | {"move": move},
            },
            "me": {
                "address": "/ws/v1/me",
                "description": "The caller's lobby and notices, and a bot account's turns.",
                "bindings": _query(page=TEXT, changes={"const": 1}),
                "messages": mine | ping,
            },
        },
        "operations": {
            "tellOfGame": _operation("send", "game", list(game)),
            "takeMove": _operation("receive", "game", ["move", *ping]),
            "takePing": _operation("receive", "me", list(ping)),
            "tellOfMine": _operation("send", "me", list(mine)),
        },
        "components": {"schemas": shapes, "securitySchemes": _SECURITY},
    }
