"""What a signed-in socket depends on: its token, and for a game's socket the absence of a ban."""

from collections.abc import Collection, Iterable

from django.db.models import Q
from django.utils import timezone

from accounts.models import Sanction, Token
from clubcore.revocations import Grounds


def _revoked_tokens(digests: Collection[str]) -> Iterable[str]:
    in_force = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    found = Token.objects.filter(in_force, digest__in=digests)
    return set(digests).difference(found.values_list("digest", flat=True))


def _banned_players(ids: Collection[str]) -> Iterable[str]:
    in_force = Q(until=None) | Q(until__gt=timezone.now())
    bans = Sanction.objects.filter(in_force, kind=Sanction.Kind.BAN, lifted_at=None)
    return bans.filter(player__in=ids).values_list("player", flat=True)


TOKEN = Grounds(_revoked_tokens)  # By the digest of its secret.
NO_BAN = Grounds(_banned_players)  # By the player's id.
