"""Who is behind the ids in a log, and the locks that keep their affairs in order."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import NotFound

NameTags = dict[str, dict[str, str]]

_NO_SUCH_PLAYER = Phrase("there is no such player", "такого игрока нет")


def name_tags(ids: Iterable[str]) -> NameTags:
    """`{id, name}` for each id. A merged guest shows as the member that it became."""
    rows = Player.objects.filter(id__in=set(ids)).values_list(
        "id", "name", "merged_into_id", "merged_into__name"
    )
    return {
        own_id: {"id": member_id or own_id, "name": member_name or name}
        for own_id, name, member_id, member_name in rows
    }


def behind(ids: Iterable[str]) -> dict[str, Player]:
    """The person that each id stands for now: a merged guest's is the member."""
    found = Player.objects.filter(id__in=set(ids)).select_related("merged_into")
    return {player.id: player.person for player in found}


def person_ids(ids: Iterable[str]) -> QuerySet[Player, str]:
    """As `behind`, for a subquery."""
    players = Player.objects.filter(id__in=set(ids))
    return players.values_list(Coalesce("merged_into_id", "id"), flat=True)


def find(player_id: str) -> Player:
    if person := behind([player_id]).get(player_id):
        return person
    raise NotFound(_NO_SUCH_PLAYER)


def lock(player_id: str) -> Player:
    """As `find`, and no merge, deletion or change of points can come before the commit."""
    player = Player.objects.select_for_update(no_key=True).get(id=player_id)
    return lock(player.merged_into_id) if player.merged_into_id else player


def lock_all(ids: Iterable[str]) -> dict[str, Player]:
    """As `behind`, and locked. Always after games, and in id order, so that none deadlock."""
    wanted = set(ids)
    while True:
        people = {id: person.id for id, person in behind(wanted).items()}
        rows = Player.objects.select_for_update(no_key=True).filter(id__in=people.values())
        held = {person.id: person for person in rows.order_by("id")}
        if not any(person.merged_into_id for person in held.values()):  # Else one just merged.
            return {id: held[person_id] for id, person_id in people.items()}
