"""Finding members by the beginning of their name."""

from django.db.models import QuerySet

from accounts import blocks, naming
from accounts.models import LIVING_MEMBERS, Player
from clubcore.bytewise import LAST_CHARACTER, Bytewise
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

_TOO_SHORT = Phrase("name: give at least 2 characters", "name: нужно не меньше 2 знаков")


def members_named(beginning: str, viewer: Player | None) -> QuerySet[Player]:
    """Each has `key`, by which the index orders them."""
    key = naming.key_of(beginning)
    if len(key) < naming.SHORTEST:
        raise Invalid(_TOO_SHORT)
    members = Player.objects.filter(LIVING_MEMBERS).annotate(key=Bytewise("name_key"))
    found = members.filter(key__gte=key, key__lte=key + LAST_CHARACTER)
    return found.exclude(id__in=blocks.blocked_with(viewer) if viewer else ())
