"""Who is calling, over REST and over a socket."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.contrib import auth
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils.deprecation import MiddlewareMixin
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import club, cookies, sessions, tokens
from accounts.models import Player
from clubcore import problems, scopes
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.sockets import Socket

TOKEN_HEADER = "X-Club-Token"  # For when a proxy wants `Authorization` for its own password.

_FOREIGN_ORIGIN = Phrase(
    "a socket that uses the session cookie must be opened from the club's own pages",
    "сокет с cookie сессии можно открыть только со страниц клуба",
)


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, str] | None:
        return bearer_holder(request._request)


def bearer_holder(request: HttpRequest) -> tuple[Player, str] | None:
    """Finds whose token a request carries, if it carries one, and that token's id."""
    if not hasattr(request, "bearer_holder"):
        headers = request.headers
        secret = _bearer_in(headers.get("Authorization", "")) or headers.get(TOKEN_HEADER)
        vars(request)["bearer_holder"] = tokens.find_any(secret) if secret else None
    held: tuple[Player, str] | None = vars(request)["bearer_holder"]
    return held


class ScopeMiddleware(MiddlewareMixin):
    """Holds a named token to its scopes, also at a view that never asks who is calling."""

    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> HttpResponse | None:
        if not request.path.startswith("/api/v1/") or not hasattr(view, "cls"):
            return None
        try:
            with suppress(problems.Unauthenticated):  # Whether that matters is for the view to say.
                if held := bearer_holder(request):
                    needed = scopes.scope_needed(view.cls, request.method or "")
                    scopes.ensure(held[0].token_scopes, needed)
        except problems.Problem as problem:
            return problem.response(current_language())
        except problems.DATABASE_AWAY:
            return problems.database_away().response(current_language())
        return None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        told = (
            f"Behind a proxy that takes `Authorization`, send the token as `{TOKEN_HEADER}`. A"
            " named token may call the operations whose `x-token-scope` it has."
        )
        return {"type": "http", "scheme": "bearer", "description": told}


class CookieScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "rest_framework.authentication.SessionAuthentication"
    name = "cookieAuth"
    priority = 1

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        told = (
            "The cookie of `POST /session`, which also comes under a name of this club's own. With"
            f" a player's id in `{cookies.PLAYER_HEADER}`, anybody else's cookie gets 409."
        )
        name = cookies.USUAL_SESSION
        return {"type": "apiKey", "in": "cookie", "name": name, "description": told}


def caller(request: Request) -> Player:
    if not isinstance(request.user, Player):
        raise problems.sign_in_needed()
    return request.user


def caller_or_none(request: Request) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def socket_caller(socket: Socket) -> Player | None:
    """Finds whose socket it is, and notes the token on it. Call it in a thread."""
    return SocketCallers([socket]).of(socket)


class SocketCallers:
    """Reads the tokens of many sockets in one query."""

    def __init__(self, sockets: Iterable[Socket]) -> None:
        self._digests: dict[Socket, tuple[str, bool]] = {}  # And whether it is a cookie's.
        self._refusals: dict[Socket, problems.Problem] = {}
        for socket in sockets:
            try:
                if secret := _socket_bearer(socket):
                    self._digests[socket] = tokens.digest(secret), False
                elif secret := cookies.session_key(parse_cookie(socket.header(b"cookie"))):
                    _check_origin(socket)
                    self._digests[socket] = tokens.digest(secret), True
            except problems.Problem as problem:
                self._refusals[socket] = problem
        self._held = tokens.find_all({digest for digest, _ in self._digests.values()})

    def of(self, socket: Socket) -> Player | None:
        """Gives the socket's player or refuses it, and notes the token on it."""
        if refusal := self._refusals.get(socket):
            raise refusal
        digest, socket.is_by_cookie = self._digests.get(socket, ("", False))
        held, player = self._held.get(digest), None
        if socket.is_by_cookie:
            player = _shown_holder(socket, held)
        elif digest:
            if held is None or held.session_data is not None:
                raise tokens.unknown()
            player = held.player
            scopes.ensure(player.token_scopes, socket.token_scope)
        club.ensure_no_stranger(player)
        if player:
            socket.token_digest = digest
        return player


def session_holder(key: str | None) -> Player | None:
    request = HttpRequest()
    request.session = sessions.SessionStore(key)
    user = auth.get_user(request)
    return user if isinstance(user, Player) else None


def token_used(request: Request) -> str | None:
    """The id of the bearer token or the session that the call came with."""
    session = sessions.token_of(request.session.session_key)
    return bearer_used(request) or session.values_list("id", flat=True).first()


def bearer_used(request: Request) -> str | None:
    return request.auth if isinstance(request.auth, str) else None


def device_of(request: Request) -> str:
    """So that a player can tell their tokens apart."""
    return "".join(filter(str.isprintable, request.headers.get("User-Agent", "")[:200]))


def _shown_holder(socket: Socket, held: tokens.Held | None) -> Player | None:
    """A browser cannot set a socket's headers, so a page names its player in `?as=`."""
    shown = socket.parameter("as")
    if shown == cookies.NOBODY or held is None or held.session_data is None:
        return None
    # A session that was signed with another secret key decodes as empty.
    if sessions.SessionStore().decode(held.session_data).get(auth.SESSION_KEY) != held.player.id:
        return None
    if shown and held.player.id != shown:
        raise cookies.other_player()
    return held.player


def _socket_bearer(socket: Socket) -> str | None:
    for subprotocol in socket.scope["subprotocols"]:
        if subprotocol.startswith("bearer."):
            return _bearer_in(subprotocol.replace(".", " ", 1))
    return _bearer_in(socket.header(b"authorization"))


def _bearer_in(authorization: str) -> str | None:
    match authorization.split():
        case []:
            return None
        case [scheme, secret] if scheme.lower() == "bearer":
            return secret
        case [scheme, _] if scheme.lower() == "basic":
            return None  # It is meant for a proxy in front of the club.
    raise problems.sign_in_needed()


def _check_origin(socket: Socket) -> None:
    if not cookies.is_own_origin(socket.header(b"origin"), socket.header(b"host")):
        raise problems.Forbidden(_FOREIGN_ORIGIN)
