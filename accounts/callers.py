"""Tells callers apart on the event loop, before anything has been asked of the database."""

import threading
from typing import Any

from cachetools import LRUCache
from django.http import HttpRequest, parse_cookie

from accounts import cookies
from accounts.limits import network_of

_REMEMBERED = 50_000


class KnownCallers:
    """A token or a cookie names its player once a request has shown that it is real. Until then
    the caller is their network, so that made-up tokens give nobody a second share of a queue."""

    def __init__(self) -> None:
        self._players: LRUCache[int, str] = LRUCache(_REMEMBERED)
        self._lock = threading.Lock()

    def name(self, scope: Any) -> str:
        with self._lock:
            player_id = self._players.get(_credentials(scope))
        return player_id or network_of((scope.get("client") or [""])[0])

    def learn(self, scope: Any, request: HttpRequest) -> None:
        """Call it with a request that has been answered. It asks nothing that the view did not."""
        held, signed_in = vars(request).get("bearer_holder"), vars(request).get("_cached_user")
        if player_id := held[0].id if held else getattr(signed_in, "id", None):
            with self._lock:
                self._players[_credentials(scope)] = player_id


def _credentials(scope: Any) -> int:
    """Hashed, so that no secret is kept."""
    headers = dict(scope["headers"])
    session = cookies.session_key(parse_cookie(headers.get(b"cookie", b"").decode("latin-1")))
    return hash((headers.get(b"authorization"), headers.get(b"x-club-token"), session))
