"""The cookie by which the club knows a browser again, whoever is signed in on it."""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts import limits, traces
from accounts.models import Player
from clubcore.rest.inputs import client_address


def mark_of(request: HttpRequest) -> str:
    mark = request.COOKIES.get(settings.CLUB_BROWSER_COOKIE_NAME, "")
    return mark if mark.isascii() and mark.isalnum() and len(mark) <= 64 else ""


def note_visit(request: HttpRequest, player: Player) -> None:
    traces.note(player, traces.Kind.NETWORK, limits.network_of(client_address(request)))
    traces.note(player, traces.Kind.BROWSER, mark_of(request))


def remember(request: HttpRequest, response: HttpResponse, player: Player) -> None:
    """Notes the visit of a browser with a session, and gives or renews its mark."""
    name = settings.CLUB_BROWSER_COOKIE_NAME
    request.COOKIES[name] = mark = mark_of(request) or secrets.token_hex(16)
    note_visit(request, player)
    response.set_cookie(
        name,
        mark,
        settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
