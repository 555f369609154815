"""The API's own descriptions, and a page to browse them."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from clubsite.asyncapi import asyncapi


@require_safe
def sockets_document(request: HttpRequest) -> HttpResponse:
    openapi = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return JsonResponse(asyncapi(openapi["components"]["schemas"]))


urlpatterns = [
    path(
        "schema", SpectacularAPIView.as_view(renderer_classes=[OpenApiJsonRenderer]), name="schema"
    ),
    path(
        "docs",
        SpectacularSwaggerSplitView.as_view(content_negotiation_class=DefaultContentNegotiation),
    ),
    path("asyncapi", sockets_document),
]
