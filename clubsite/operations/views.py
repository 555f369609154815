from hmac import compare_digest

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from clubsite.operations import health
from clubsite.operations.figures import WholeClub

_LOOPBACK = ("127.0.0.1", "::1")
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 for as long as moves are taken, or a balancer would close a club that lacks only Redis.
    A monitor asks with `?strict`."""
    parts, amiss = health.diagnose()
    is_well = all(parts) if "strict" in request.GET else parts.database
    told = {part: "ok" if is_up else "down" for part, is_up in parts._asdict().items()}
    return JsonResponse({"status": parts.status, **told, **amiss}, status=200 if is_well else 503)


@require_safe
@never_cache
def livez(request: HttpRequest) -> HttpResponse:
    """Of this process alone: restarting or shunning it would not bring a database back."""
    return JsonResponse({"status": "ok"})


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not _may_scrape(request):
        refusal = "/metrics takes CLUB_METRICS_TOKEN as a bearer token\n"
        return HttpResponseForbidden(refusal, content_type="text/plain")
    return HttpResponse(generate_latest(WholeClub()), content_type=CONTENT_TYPE_LATEST)


def _may_scrape(request: HttpRequest) -> bool:
    if token := settings.CLUB_METRICS_TOKEN:
        sent = request.headers.get("Authorization", "")
        return compare_digest(sent.encode(), f"Bearer {token}".encode())
    # Behind a proxy on the same host, everybody comes from loopback.
    may_be_proxied = settings.CLUB_PUBLIC_URL or any(h in request.headers for h in _PROXY_HEADERS)
    return not may_be_proxied and request.META.get("REMOTE_ADDR") in _LOOPBACK
