"""What the OpenAPI document says of every route."""

from copy import deepcopy
from typing import Any

from drf_spectacular.openapi import AutoSchema

from clubcore.problems import MEDIA_TYPE
from clubcore.scopes import scope_needed

_PROBLEM = {
    "type": "object",
    "required": ["status", "title", "code", "detail"],
    "properties": {
        "status": {"type": "integer"},
        "title": {"type": "string"},
        "code": {
            "enum": [
                *("invalid", "unauthenticated", "forbidden", "not_found", "method_not_allowed"),
                *("not_your_turn", "stale", "conflict", "too_large", "too_slow", "illegal_move"),
                *("rate_limited", "unavailable", "internal"),
            ]
        },
        "detail": {"type": "string", "description": "The cause, in the caller's language."},
        "rule": {"type": "string"},
        "game": {"type": "string", "description": "The game that stands in the way."},
        "sanction": {"type": "string", "description": "The kind of sanction that refused."},
        "until": {"type": ["string", "null"], "description": "When it ends; null for never."},
        "retry_after": {"type": "integer", "description": "Seconds, as in `Retry-After`."},
    },
    "examples": [
        {
            "status": 409,
            "title": "Conflict",
            "code": "not_your_turn",
            "detail": "it is not your turn",
        }
    ],
}


class ClubSchema(AutoSchema):
    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        return str(type(serializer).__name__.removesuffix("Shape"))

    def get_operation(self, *arguments: Any, **named: Any) -> Any:
        if operation := super().get_operation(*arguments, **named):
            operation["x-token-scope"] = scope_needed(type(self.view), self.method)
        return operation


def add_problems(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["components"]["schemas"]["Problem"] = deepcopy(_PROBLEM)
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {"description": "Refused.", "content": content}
            operation["responses"]["503"] = {"description": "Try again.", "content": content}
    return result
