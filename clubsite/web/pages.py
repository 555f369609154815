"""Pages hold no data but the club's name and greeting: their scripts ask the public API."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import club, gate
from clubcore.language import current_language

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",  # The browser itself then refuses `innerHTML`.
        "trusted-types service-worker",
    ]
)
_OPEN_TO_STRANGERS = ("school", "door")


def render_page(template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    common = {
        "language": current_language(),
        "club": club.last_known(),
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
    }
    html = render_to_string(f"club/{template}", context | common)
    headers = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "no-cache"}
    return HttpResponse(html, status=status, headers=headers)


def page(template: str, section: str) -> Callable[..., HttpResponse]:
    """A view. The template gets the parts of the address, and the section of the navigation."""

    @require_safe
    @ensure_csrf_cookie
    def view(request: HttpRequest, **address: str) -> HttpResponse:
        site = request.build_absolute_uri(f"{settings.CLUB_PUBLIC_URL}/")[:-1]
        context = address | {"section": section, "site": site}
        is_shut = section not in _OPEN_TO_STRANGERS and gate.is_stranger(request)
        return render_page("by_invitation.html" if is_shut else template, context)

    return view
