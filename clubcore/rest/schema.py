"""What the OpenAPI document says of every route."""

from typing import Any

from drf_spectacular.openapi import AutoSchema

from clubcore.problems import MEDIA_TYPE

_PROBLEM = {
    "type": "object",
    "required": ["status", "title", "code", "detail"],
    "properties": {
        "status": {"type": "integer"},
        "title": {"type": "string"},
        "code": {
            "enum": [
                *("invalid", "unauthenticated", "forbidden", "not_found", "method_not_allowed"),
                *("not_your_turn", "stale", "conflict", "too_large", "illegal_move"),
                *("rate_limited", "unavailable", "internal"),
            ]
        },
        "detail": {"type": "string", "description": "The cause, in the caller's language."},
        "rule": {"type": "string", "description": "The rule of the game or table that refused."},
        "game": {"type": "string", "description": "The game that stands in the way."},
        "sanction": {"type": "string", "description": "The kind of sanction that refused."},
        "until": {"type": ["string", "null"], "description": "When it ends; null for never."},
        "retry_after": {"type": "integer", "description": "Seconds, as in `Retry-After`."},
    },
}


class ClubSchema(AutoSchema):
    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        return str(type(serializer).__name__.removesuffix("Shape"))


def add_problems(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["components"]["schemas"]["Problem"] = _PROBLEM
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {"description": "Refused.", "content": content}
            operation["responses"]["503"] = {"description": "Try again.", "content": content}
    return result
