"""Which browsers take pushes. An endpoint comes from a user, so only known services are taken."""

import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from accounts import directory
from accounts.models import Player, PushSubscription
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

MOST_A_PLAYER = 20

# Chrome's and its kin's, Firefox's, Safari's and Edge's.
_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)(:443)?"
)
# Nothing that two parsers of URLs could read differently: no user, backslash, space or fragment.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[A-Za-z0-9_.~%:=+/?&-]*")
_AUTH_BYTES = 16

_UNKNOWN_SERVICE = Phrase(
    "endpoint: it must be the https address of a push service that the club knows",
    "endpoint: нужен https-адрес известной клубу службы уведомлений",
)
_BAD_KEYS = Phrase(
    "keys: give p256dh and auth as the browser's PushSubscription.toJSON() does",
    "keys: нужны p256dh и auth в том виде, как их даёт PushSubscription.toJSON() в браузере",
)


def is_known(endpoint: str) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    return bool(found and (_SERVICES.fullmatch(found[1]) or found[1] in settings.CLUB_PUSH_ORIGINS))


def of(player: Player) -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(token__player=player).order_by("-created_at")


@transaction.atomic
def subscribe(player: Player, token_id: str, endpoint: str, p256dh: str, auth: str) -> None:
    """Takes the endpoint from whoever held it: a browser pushes to one person at a time."""
    if not is_known(endpoint):
        raise Invalid(_UNKNOWN_SERVICE)
    _check_keys(p256dh, auth)
    directory.lock(player.id)
    keys = {"token_id": token_id, "p256dh": p256dh, "auth": auth}
    PushSubscription.objects.update_or_create(endpoint=endpoint, defaults=keys)
    for oldest in of(player)[MOST_A_PLAYER:]:
        oldest.delete()


def _check_keys(p256dh: str, auth: str) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        is_sound = _decoded(p256dh)[0] == 4 and len(_decoded(auth)) == _AUTH_BYTES  # Uncompressed.
    except ValueError:
        is_sound = False
    if not is_sound:
        raise Invalid(_BAD_KEYS)


def _decoded(text: str) -> bytes:
    if not re.fullmatch(r"[A-Za-z0-9_-]+={0,2}", text):
        raise ValueError
    return urlsafe_b64decode(f"{text}==")
