"""Pages hold no data and read no database: their scripts ask the public API."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from clubcore.language import current_language

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",  # The browser itself then refuses `innerHTML`.
        "trusted-types 'none'",
    ]
)


def render_page(template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    html = render_to_string(f"club/{template}", context | {"language": current_language()})
    headers = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "no-cache"}
    return HttpResponse(html, status=status, headers=headers)


def page(template: str, section: str) -> Callable[..., HttpResponse]:
    """A view. The template gets the parts of the address, and the section of the navigation."""

    @require_safe
    @ensure_csrf_cookie
    def view(request: HttpRequest, **address: str) -> HttpResponse:
        return render_page(template, address | {"section": section})

    return view
