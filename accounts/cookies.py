"""The club's cookies, on a host whose other ports may serve other sites.

A browser sends a host's cookies to all its ports, so the club's have names of their own. Django's
usual names are still read, and are written for programs that look for them, but never over what
another site keeps there.
"""

import re
from collections.abc import Mapping

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils.deprecation import MiddlewareMixin

from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import Conflict

USUAL_SESSION, USUAL_CSRF, USUAL_LANGUAGE = "sessionid", "csrftoken", "django_language"
PLAYER_HEADER = "X-Club-Player"  # The id of the player whom a page shows, or NOBODY.
NOBODY = "none"

_PREFERENCE = re.compile(r"club_[a-z]{1,20}=[a-z0-9-]{1,20}")
_OTHER_PLAYER = Phrase(
    "somebody else is signed in on this browser now; reload the page",
    "в этом браузере теперь другой игрок; обновите страницу",
)


def session_key(cookies: Mapping[str, str]) -> str | None:
    return cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(USUAL_SESSION)


def has_own_session(request: HttpRequest) -> bool:
    return bool(_as_sent(request).get(settings.SESSION_COOKIE_NAME))


def is_own_origin(origin: str, host: str) -> bool:
    return origin in (settings.CSRF_TRUSTED_ORIGINS or (f"http://{host}", f"https://{host}"))


def other_player() -> Conflict:
    return Conflict(_OTHER_PLAYER, rule="other_player")


class CookieNamesMiddleware(MiddlewareMixin):
    """Stands outside Django's own middleware, which knows one name for each cookie."""

    def process_request(self, request: HttpRequest) -> None:
        origin, host = request.headers.get("Origin"), request.headers.get("Host", "")
        # What would change something, the check against CSRF refuses with its reason.
        is_reading = request.method in ("GET", "HEAD") and request.path.startswith("/api/")
        if is_reading and origin and not is_own_origin(origin, host):
            request.META.pop("HTTP_COOKIE", None)
            request.COOKIES = {}
        sent = _as_sent(request)
        for own, usual in _names().items():
            if sent.get(usual) and not sent.get(own):
                request.COOKIES[own] = sent[usual]
        if (token := sent.get(USUAL_CSRF)) and token == request.headers.get("X-CSRFToken"):
            request.COOKIES[settings.CSRF_COOKIE_NAME] = token

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if PLAYER_HEADER not in request.headers:
            _repeat_under_usual_names(request, response)
        ended = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if ended is not None and not ended.value and not has_own_session(request):
            # It would delete the session that another request of the page has just begun.
            del response.cookies[settings.SESSION_COOKIE_NAME]
        if response.get("Content-Type", "").startswith("text/html"):
            _renew_preferences(request, response)
        return response


class ShownPlayerMiddleware(MiddlewareMixin):
    """Tabs share a cookie. This keeps a page from acting as somebody whom it does not show."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        shown = request.headers.get(PLAYER_HEADER)
        if not shown or not request.user.is_authenticated or request.user.pk == shown:
            return None
        if shown == NOBODY and request.method == "GET":
            request.user = AnonymousUser()
            return None
        return other_player().response(current_language())


def _names() -> dict[str, str]:
    return {
        settings.SESSION_COOKIE_NAME: USUAL_SESSION,
        settings.CSRF_COOKIE_NAME: USUAL_CSRF,
        settings.LANGUAGE_COOKIE_NAME: USUAL_LANGUAGE,
    }


def _as_sent(request: HttpRequest) -> dict[str, str]:
    return parse_cookie(request.META.get("HTTP_COOKIE", ""))


def _repeat_under_usual_names(request: HttpRequest, response: HttpResponse) -> None:
    sent = _as_sent(request)
    for own, usual in _names().items():
        if (cookie := response.cookies.get(own)) is None:
            continue
        is_vacant = not sent.get(usual)
        # A session that was found by the usual name is the club's; one that was not is empty.
        is_adopted = usual == USUAL_SESSION and not sent.get(own) and _held_a_session(request)
        if (is_vacant and cookie.value) or is_adopted or sent.get(usual) == sent.get(own, ""):
            response.cookies[usual] = cookie.value
            response.cookies[usual].update(cookie)


def _held_a_session(request: HttpRequest) -> bool:
    return bool(getattr(request.session, "was_found", False))


def _renew_preferences(request: HttpRequest, response: HttpResponse) -> None:
    """Safari keeps a cookie that a script wrote for 7 days, and one from a server in full."""
    for name, value in request.COOKIES.items():
        if _PREFERENCE.fullmatch(f"{name}={value}"):
            response.set_cookie(name, value, settings.SESSION_COOKIE_AGE, samesite="Lax")
