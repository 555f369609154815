"""Reading what a caller sent."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from clubcore.phrases import Phrase
from clubcore.problems import Invalid

_UNKNOWN_FIELD = Phrase(
    "there is no field {field!r}; the fields are: {known}",
    "поля {field!r} нет; есть такие: {known}",
)


class Shape(serializers.Serializer[Any]):
    """The shape of a body, a query or an answer. It saves nothing."""

    @classmethod
    def read_body(cls, request: Request) -> dict[str, Any]:
        """A misspelt field is refused, rather than ignored in silence. Null stands for a field
        left out, except where the field takes null."""
        shape = cls()
        for field in request.data:
            if field not in shape.fields:
                known = ", ".join(shape.fields)
                raise Invalid(_UNKNOWN_FIELD.fill(field=field[:40], known=known))
        given = {
            k: v for k, v in request.data.items() if v is not None or shape.fields[k].allow_null
        }
        return _validated(cls(data=given))

    @classmethod
    def read_query(cls, request: Request) -> dict[str, Any]:
        return _validated(cls(data=request.query_params.dict()))


def client_address(request: Any) -> str:
    """The server has already put a trusted proxy's `X-Forwarded-For` in its place."""
    return str(request.META.get("REMOTE_ADDR", ""))


def _validated(shape: Shape) -> dict[str, Any]:
    shape.is_valid(raise_exception=True)
    data: Mapping[str, Any] = shape.validated_data
    return dict(data)
