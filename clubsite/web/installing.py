"""What lets the site install as an app: its manifest, its service worker and its offline page."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import club
from clubcore.language import current_language
from clubsite.web import client

_FELT = "#17402f"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": client.address(f"app/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    name = club.last_known().name
    described = {
        **{"id": "/", "start_url": "/", "scope": "/", "display": "standalone"},
        **{"name": name, "short_name": name, "lang": current_language(), "icons": icons},
        **{"theme_color": _FELT, "background_color": _FELT},
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker looks after only the addresses below its own."""
    return HttpResponse(client.files()["app/service-worker.js"], content_type="text/javascript")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    """The one page that the worker keeps. It needs no other file, so it cannot be stale."""
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return HttpResponse(render_to_string("club/offline.html"), headers=policy)


urlpatterns = [
    path("manifest.webmanifest", manifest),
    path("service-worker.js", service_worker),
    path("offline", offline),
]
