"""Bearer tokens and browsers' sessions. Only the hashes of their secrets are stored."""

import hashlib
import secrets
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import directory, updates
from accounts.models import Player, Token
from clubcore import sql
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, NotFound, Unauthenticated

MOST_NAMED = 20

# Every request asks this, and the ORM would spend several times as long on spelling it.
_HOLDER = """
    SELECT player.*, token.id AS token_id, token.kind AS token_kind, token.scopes AS granted
    FROM accounts_token token JOIN accounts_player player ON player.id = token.player_id
    WHERE token.digest = {} AND token.kind IN ('bearer', 'named')
"""
_HOLDERS = """
    SELECT player.*, token.digest, token.kind AS token_kind, token.scopes AS granted,
        token.session_data,
        EXISTS (SELECT 1 FROM accounts_player WHERE merged_into_id = player.id) AS has_aliases
    FROM accounts_token token JOIN accounts_player player ON player.id = token.player_id
    WHERE token.digest IN ({}) AND (token.kind <> 'browser' OR token.expires_at > {})
"""

_UNKNOWN = Phrase("this token is unknown or was revoked", "этот токен неизвестен или отозван")
_PASSWORD_CHANGED = Phrase("the password has just been changed", "пароль только что изменён")
_TOO_MANY = Phrase(
    "you have {limit} named tokens, which is the limit; revoke one first",
    "у вас уже {limit} именных токенов, это предел; сначала отзовите один",
)
_NOT_YOURS = Phrase("you have no such token", "у вас нет такого токена")


def issue(player: Player, device: str = "") -> str:
    if player.guest:
        return _create(player, device)
    with transaction.atomic():
        if directory.lock(player.id).password != player.password:
            raise Unauthenticated(_PASSWORD_CHANGED)
        return _create(player, device)


def issue_named(player: Player, name: str, scopes: Iterable[str], device: str) -> tuple[Token, str]:
    """Makes a token for a program, and gives it with its secret."""
    secret = secrets.token_hex(32)
    with transaction.atomic():
        if directory.lock(player.id).password != player.password:
            raise Unauthenticated(_PASSWORD_CHANGED)
        if player.tokens.filter(kind=Token.Kind.NAMED).count() >= MOST_NAMED:
            raise Conflict(_TOO_MANY.fill(limit=MOST_NAMED))
        own = {"name": name, "scopes": " ".join(sorted(set(scopes))), "device": device}
        return player.tokens.create(kind=Token.Kind.NAMED, digest=digest(secret), **own), secret


def find(secret: str) -> tuple[Player, str]:
    """Whose bearer token it is, and its id. A named token is refused."""
    player, token_id = find_any(secret)
    if player.token_scopes is not None:
        raise Unauthenticated(_UNKNOWN)
    return player, token_id


def find_any(secret: str) -> tuple[Player, str]:
    """Like `find`, for a caller that checks the player's `token_scopes`."""
    holder: Any
    for holder in sql.instances(Player, _HOLDER, digest(secret)):
        if holder.is_active:
            if holder.token_kind == Token.Kind.NAMED:
                holder.token_scopes = tuple(holder.granted.split())
            return holder, holder.token_id
    raise Unauthenticated(_UNKNOWN)


class Held(NamedTuple):
    player: Player
    session_data: str | None  # None unless the token is a browser's session.


def find_all(digests: Collection[str]) -> dict[str, Held]:
    """The holders of many tokens and sessions in one query, by the digests of their secrets."""
    found, now = {}, sql.moment(timezone.now())
    holder: Any
    for holder in sql.instances(Player, _HOLDERS, list(digests), now) if digests else ():
        if holder.is_active:
            if holder.token_kind == Token.Kind.NAMED:
                holder.token_scopes = tuple(holder.granted.split())
            if not holder.has_aliases:
                holder.ids = (holder.id,)
            is_session = holder.token_kind == Token.Kind.BROWSER
            found[holder.digest] = Held(holder, holder.session_data if is_session else None)
    return found


def unknown() -> Unauthenticated:
    return Unauthenticated(_UNKNOWN)


def present(token: Token) -> dict[str, Any]:
    shown = {field: getattr(token, field) for field in ("id", "kind", "device", "created_at")}
    is_named = token.kind == Token.Kind.NAMED
    return shown | {"name": token.name, "scopes": token.scopes.split()} if is_named else shown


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
