"""Django's sessions, kept as tokens: hashed, listed to their player, and revoked like any other."""

from datetime import timedelta
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.base import CreateError, SessionBase, UpdateError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts import directory, tokens, updates
from accounts.models import Player, Token
from clubcore.problems import sign_in_needed

_DEVICE = "device"


def token_of(session_key: str | None) -> QuerySet[Token]:
    return Token.objects.filter(kind=Token.Kind.BROWSER, digest=tokens.digest(session_key or ""))


@transaction.atomic
def start(request: HttpRequest, player: Player, token_id: str, device: str) -> None:
    directory.lock(player.id)  # Or a session could slip past a change of password.
    if not player.tokens.filter(id=token_id).exists():
        raise sign_in_needed()
    auth.login(request, player)
    request.session[_DEVICE] = device
    request.session.save()


def prolong(session: SessionBase) -> None:
    """The cookie is all that a guest has, so its year counts from the last day that it was used."""
    a_day_old = session.get_expiry_date() - timedelta(days=1)
    if token_of(session.session_key).filter(expires_at__lt=a_day_old).exists():
        session.modified = True


class SessionStore(SessionBase):
    was_found = False  # Whether the key that it came with was one of this club's.

    def load(self) -> dict[str, Any]:
        token = token_of(self.session_key).filter(expires_at__gt=timezone.now()).first()
        if token is None:
            self._session_key = None
            return {}
        self.was_found = True
        return self.decode(token.session_data)

    def exists(self, session_key: str) -> bool:
        return token_of(session_key).exists()

    def create(self) -> None:
        self._session_key = self._get_new_session_key()  # type: ignore[attr-defined]
        self.save(must_create=True)
        self.modified = True

    def save(self, must_create: bool = False) -> None:
        if self.session_key is None:
            return self.create()
        data = self._get_session(no_load=must_create)  # type: ignore[attr-defined]
        content = {
            "player_id": data.get(auth.SESSION_KEY),
            "device": data.get(_DEVICE, ""),
            "session_data": self.encode(data),
            "expires_at": self.get_expiry_date(),
        }
        if must_create:
            self._insert(tokens.digest(self.session_key), content)
        elif not token_of(self.session_key).update(**content):
            raise UpdateError  # Revoked while the request was being served.
        return None

    def delete(self, session_key: str | None = None) -> None:
        if token := token_of(session_key or self.session_key).first():
            token.delete()
            if token.player_id:
                updates.publish_change(token.player_id)

    @classmethod
    def clear_expired(cls) -> None:
        Token.objects.filter(expires_at__lte=timezone.now()).delete()

    @staticmethod
    def _insert(digest: str, content: dict[str, Any]) -> None:
        try:
            with transaction.atomic():
                Token.objects.create(kind=Token.Kind.BROWSER, digest=digest, **content)
        except IntegrityError:
            raise CreateError from None
