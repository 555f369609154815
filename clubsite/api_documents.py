"""The API's own descriptions, and a page to browse them."""

from functools import cache

import orjson
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.utils import translation
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from clubsite.asyncapi import asyncapi


@cache
def _openapi() -> bytes:
    """Made once: it takes about a second, and holds nothing of this club's own."""
    with translation.override("en"):
        document = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        return orjson.dumps(document, default=str)


@require_safe
def routes_document(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_openapi(), content_type=OpenApiJsonRenderer.media_type)


@require_safe
def sockets_document(request: HttpRequest) -> HttpResponse:
    origin = settings.CLUB_PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return JsonResponse(asyncapi(orjson.loads(_openapi())["components"]["schemas"], origin))


urlpatterns = [
    path("schema", routes_document, name="schema"),
    path(
        "docs",
        SpectacularSwaggerSplitView.as_view(content_negotiation_class=DefaultContentNegotiation),
    ),
    path("asyncapi", sockets_document),
]
