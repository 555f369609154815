"""Bearer tokens. Only their hashes are stored."""

import hashlib
import secrets

from accounts.models import Player, Token
from clubcore.phrases import Phrase
from clubcore.problems import Unauthenticated

_UNKNOWN = Phrase("this token is unknown or was revoked", "этот токен неизвестен или отозван")


def issue(player: Player) -> str:
    secret = secrets.token_hex(32)
    Token.objects.create(player=player, digest=_digest(secret))
    return secret


def find(secret: str) -> Token:
    token = Token.objects.select_related("player").filter(digest=_digest(secret)).first()
    if token is None:
        raise Unauthenticated(_UNKNOWN)
    return token


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
