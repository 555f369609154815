"""The API speaks JSON alone, whatever a request's headers claim."""

import codecs
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from clubcore.phrases import Phrase
from clubcore.problems import Invalid

_NOT_JSON = Phrase(
    "the body is not JSON: see line {line}, column {column}",
    "тело запроса — не JSON: см. строку {line}, позицию {column}",
)
_NOT_AN_OBJECT = Phrase("the body must be a JSON object", "тело запроса должно быть объектом JSON")
_TOO_BIG = Phrase(
    "JSON may be nested {depth} deep, with {items} items in an array or object",
    "в JSON допустимо {depth} уровней вложенности и {items} элементов в массиве или объекте",
)
MAX_DEPTH, MAX_ITEMS = 20, 1_000


def ensure_modest(body: dict[str, Any]) -> None:
    """Refuses JSON that would overflow the stack, or take long to find fault with."""
    level: list[Any] = [body]
    for _ in range(MAX_DEPTH):
        if any(len(part) > MAX_ITEMS for part in level):
            break
        inner = (part.values() if isinstance(part, dict) else part for part in level)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
        if not level:
            return
    raise Invalid(_TOO_BIG.fill(depth=MAX_DEPTH, items=MAX_ITEMS))


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body = orjson.loads(stream.read().removeprefix(codecs.BOM_UTF8))
        except orjson.JSONDecodeError as error:
            raise Invalid(_NOT_JSON.fill(line=error.lineno, column=error.colno)) from None
        if not isinstance(body, dict):
            raise Invalid(_NOT_AN_OBJECT)
        ensure_modest(body)
        return body


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data, option=orjson.OPT_UTC_Z)


class AlwaysJson(BaseContentNegotiation):
    """So that `curl -d` works without a Content-Type."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
