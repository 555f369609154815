"""Bearer tokens and browsers' sessions. Only the hashes of their secrets are stored."""

import hashlib
import secrets

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import directory, updates
from accounts.models import Player, Token
from clubcore.phrases import Phrase
from clubcore.problems import NotFound, Unauthenticated

# Every request asks this, and the ORM would spend several times as long on spelling it.
_HOLDER = """
    SELECT player.*, token.id AS token_id
    FROM accounts_token token JOIN accounts_player player ON player.id = token.player_id
    WHERE token.digest = %s AND token.kind = %s
"""

_UNKNOWN = Phrase("this token is unknown or was revoked", "этот токен неизвестен или отозван")
_PASSWORD_CHANGED = Phrase("the password has just been changed", "пароль только что изменён")
_NOT_YOURS = Phrase("you have no such token", "у вас нет такого токена")


def issue(player: Player, device: str = "") -> str:
    if player.guest:
        return _create(player, device)
    with transaction.atomic():
        if directory.lock(player.id).password != player.password:
            raise Unauthenticated(_PASSWORD_CHANGED)
        return _create(player, device)


def find(secret: str) -> tuple[Player, str]:
    """Whose bearer token it is, and its id."""
    for player in Player.objects.raw(_HOLDER, [digest(secret), Token.Kind.BEARER.value]):
        if player.is_active:
            return player, player.token_id  # type: ignore[attr-defined]
    raise Unauthenticated(_UNKNOWN)


def held_by(player: Player) -> QuerySet[Token]:
    return player.tokens.filter(Q(expires_at=None) | Q(expires_at__gt=timezone.now()))


def revoke(player: Player, token_id: str) -> None:
    deleted, _ = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound(_NOT_YOURS)
    updates.publish_change(player.id)


def revoke_all(player: Player, *, but: str | None = None) -> None:
    (player.tokens.exclude(id=but) if but else player.tokens.all()).delete()
    updates.publish_change(player.id)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _create(player: Player, device: str) -> str:
    secret = secrets.token_hex(32)
    Token.objects.create(player=player, digest=digest(secret), device=device)
    return secret
