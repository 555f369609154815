"""Reading what a caller sent."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.core.validators import MaxLengthValidator
from rest_framework import serializers
from rest_framework.request import Request

from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

_UNKNOWN_FIELD = Phrase(
    "there is no field {field!r}; the fields are: {known}",
    "поля {field!r} нет; есть такие: {known}",
)
_ONE_OF = Phrase("it can be: {allowed}.", "допустимо: {allowed}.")
_A_LIST = Phrase("it must be a list.", "нужен список.")
_AN_OBJECT = Phrase("it must be an object.", "нужен объект.")
_A_WHOLE_NUMBER = Phrase("it must be a whole number.", "нужно целое число.")


# The shape of a body, a query or an answer. A docstring would go into OpenAPI for each one.
class Shape(serializers.Serializer[Any]):
    @classmethod
    def check_names(cls, request: Request) -> None:
        """Refuses a misspelt field, which would otherwise be ignored in silence."""
        cls()._check_names(request)

    @classmethod
    def read_body(cls, request: Request) -> dict[str, Any]:
        """Validates the body. Null stands for a field left out, unless the field takes null."""
        shape = cls()  # One for all the steps, since each copies its fields.
        shape._check_names(request)
        shape.initial_data = {
            k: v for k, v in request.data.items() if v is not None or shape.fields[k].allow_null
        }
        return _validated(shape)

    @classmethod
    def read_query(cls, request: Request) -> dict[str, Any]:
        return _validated(cls(data=request.query_params.dict()))

    def _check_names(self, request: Request) -> None:
        for field in request.data:
            if field not in self.fields:
                raise Invalid(_UNKNOWN_FIELD.fill(field=field[:40], known=", ".join(self.fields)))


def client_address(request: Any) -> str:
    """The server has already put a trusted proxy's `X-Forwarded-For` in its place."""
    return str(request.META.get("REMOTE_ADDR", ""))


def _reword(field: serializers.Field[Any, Any, Any, Any]) -> None:
    """The framework's own messages do not say what is allowed."""
    if isinstance(field, serializers.ChoiceField):
        allowed = ", ".join(map(str, field.choices))
        field.error_messages["invalid_choice"] = _ONE_OF.fill(allowed=allowed).say(
            current_language()
        )
    elif isinstance(field, serializers.ListField):
        field.error_messages["not_a_list"] = _A_LIST.say(current_language())
        _reword(field.child)
    elif isinstance(field, serializers.DictField):
        field.error_messages["not_a_dict"] = _AN_OBJECT.say(current_language())
    elif isinstance(field, serializers.IntegerField):
        field.error_messages["invalid"] = _A_WHOLE_NUMBER.say(current_language())


def _check_in_turn(validators: list[Any], value: Any) -> None:
    """Stops at the first fault, length first. The framework would go on to parse a novel."""
    for validator in sorted(validators, key=lambda one: not isinstance(one, MaxLengthValidator)):
        validator(value)


def _validated(shape: Shape) -> dict[str, Any]:
    for field in shape.fields.values():
        _reword(field)
        if isinstance(field, serializers.CharField):
            field.validators = [partial(_check_in_turn, list(field.validators))]
    shape.is_valid(raise_exception=True)
    data: Mapping[str, Any] = shape.validated_data
    return dict(data)
