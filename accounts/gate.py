"""The door of an `invited` club. A route is shut to strangers unless it says otherwise."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts import club
from accounts.authentication import bearer_holder
from accounts.models import Player
from clubcore import problems
from clubcore.language import asked_language, current_language

View = TypeVar("View")


def open_to_strangers(view: View) -> View:
    """Marks a view as the school, or as the way in or out."""
    view.is_open_to_strangers = True  # type: ignore[attr-defined]
    return view


def is_stranger(request: HttpRequest) -> bool:
    is_closed = club.last_known().admission == club.Admission.INVITED
    return is_closed and club.is_stranger(_caller(request))


class GateMiddleware(MiddlewareMixin):
    """Guards the API, which is where all the data is. It also gives the default language."""

    def process_request(self, request: HttpRequest) -> None:
        has_chosen = settings.LANGUAGE_COOKIE_NAME in request.COOKIES
        has_asked = asked_language(request.headers.get("Accept-Language", ""))
        if not (has_chosen or has_asked or request.path in settings.CLUB_PROBE_PATHS):
            translation.activate(club.language())

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: Any
    ) -> HttpResponse | None:
        if not request.path.startswith("/api/v1/") or hasattr(view, "is_open_to_strangers"):
            return None
        try:
            if club.current().admission == club.Admission.INVITED:
                club.ensure_no_stranger(_caller(request))
        except problems.Problem as problem:
            return problem.response(current_language())
        except problems.DATABASE_AWAY:
            return problems.database_away().response(current_language())
        return None


def _caller(request: HttpRequest) -> Player | None:
    if held := bearer_holder(request):
        return held[0]
    return request.user if isinstance(request.user, Player) else None
