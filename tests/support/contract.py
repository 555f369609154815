"""Holds every answer and message that a test receives against the API's own documents."""

import re
from functools import cache

from jsonschema import Draft202012Validator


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
        _validator(described["content"][media_type]["schema"]).validate(response.json())


def check_message(channel, message):
    payload = asyncapi()["channels"][channel]["messages"][message["type"]]["payload"]
    _validator(payload).validate(message)


def _route(path):
    routes = sorted(openapi()["paths"], key=lambda route: route.count("{"))
    return next((r for r in routes if re.fullmatch(re.sub(r"{\w+}", r"[\\w-]+", r), path)), None)


def _validator(schema):
    return Draft202012Validator(schema | {"components": openapi()["components"]})
