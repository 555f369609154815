"""Finding members by the beginning of their name."""

from django.db.models import Q, QuerySet

from accounts import blocks, naming
from accounts.models import LIVING_MEMBERS, Player
from clubcore.bytewise import LAST_CHARACTER, Bytewise
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

_TOO_SHORT = Phrase("name: give at least 2 characters", "name: нужно не меньше 2 знаков")


def members_named(beginning: str, viewer: Player | None) -> QuerySet[Player]:
    """Each has `key`, by which the index orders them. A whole name also finds its look-alikes."""
    key = naming.key_of(beginning)
    if len(key) < naming.SHORTEST:
        raise Invalid(_TOO_SHORT)
    members = Player.objects.filter(LIVING_MEMBERS).annotate(key=Bytewise("name_key"))
    begins_so = Q(key__gte=key, key__lte=key + LAST_CHARACTER)
    # Asked apart: mostly there are none, and then the page is read off the index with no sorting.
    alike = Player.objects.filter(name_look=naming.look_of(beginning)).values_list("id", "name_key")
    others = [id for id, own in alike if not own.startswith(key)]
    found = members.filter(begins_so | Q(id__in=others) if others else begins_so)
    return found.exclude(id__in=blocks.blocked_with(viewer) if viewer else ())
