"""Holds every answer and message that a test receives against the API's own documents."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator


@cache
def openapi():
    from drf_spectacular.generators import SchemaGenerator

    return SchemaGenerator().get_schema(public=True)


@cache
def asyncapi():
    from clubsite.asyncapi import asyncapi

    return asyncapi(openapi()["components"]["schemas"])


def check_answer(method, path, response):
    route = _route(path.partition("?")[0])
    if route is None or response.status_code == 405:
        assert response.status_code in (404, 405), f"{method} {path} is not in the document"
        return
    responses = openapi()["paths"][route][method.lower()]["responses"]
    status = str(response.status_code)
    described = responses.get(status) or responses.get(f"{status[0]}XX")
    assert described, f"{method} {path} gave {status}: {response.content[:500]}"
    if "content" in described:
        media_type = response.headers["Content-Type"].partition(";")[0]
        content = response.json() if "json" in media_type else response.text
        check_against(content, described["content"][media_type]["schema"])


def check_message(channel, message):
    payload = asyncapi()["channels"][channel]["messages"][message["type"]]["payload"]
    check_against(message, payload)


def check_shape(name, value):
    check_against(value, {"$ref": f"#/components/schemas/{name}"})


def _route(path):
    return next((route for route, pattern in _patterns() if pattern.fullmatch(path)), None)


@cache
def _patterns():
    routes = sorted(openapi()["paths"], key=lambda route: route.count("{"))
    return [(route, re.compile(re.sub(r"{\w+}", r"[\\w-]+", route))) for route in routes]


def check_against(value, schema):
    _validator(json.dumps(schema)).validate(value)


@cache
def _validator(schema):
    return Draft202012Validator(json.loads(schema, object_hook=_closed) | _components())


@cache
def _components():
    return {"components": json.loads(json.dumps(openapi()["components"]), object_hook=_closed)}


def _closed(schema):
    """The documents leave room for later releases. This one must give only what they list."""
    if schema.get("type") == "object" and "properties" in schema:
        return schema | {"additionalProperties": False}
    if "x-extensible-enum" in schema:
        return schema | {"enum": schema["x-extensible-enum"]}
    return schema
