"""What a socket depends on: its token, the club's door, and at a game the absence of a ban."""

from collections.abc import Collection, Iterable

from django.db.models import Q
from django.utils import timezone

from accounts import club
from accounts.models import Sanction, Token
from clubcore.revocations import Grounds
from clubcore.sockets import Socket


def _revoked_tokens(digests: Collection[str]) -> Iterable[str]:
    in_force = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    found = Token.objects.filter(in_force, digest__in=digests)
    return set(digests).difference(found.values_list("digest", flat=True))


def _banned_players(ids: Collection[str]) -> Iterable[str]:
    in_force = Q(until=None) | Q(until__gt=timezone.now())
    bans = Sanction.objects.filter(in_force, kind=Sanction.Kind.BAN, lifted_at=None)
    return bans.filter(player__in=ids).values_list("player", flat=True)


def _shut_door(keys: Collection[str]) -> Iterable[str]:
    return keys if club.is_stranger(None) else ()


def depend_on_caller(socket: Socket, is_member: bool) -> None:
    socket.depend_on(TOKEN, socket.token_digest)
    socket.depend_on(OPEN_DOOR, None if is_member else "")


OPEN_DOOR = Grounds(_shut_door)  # For visitors and guests, who all share one key.
TOKEN = Grounds(_revoked_tokens)  # By the digest of its secret.
NO_BAN = Grounds(_banned_players)  # By the player's id.
