"""Who is behind the ids in a log."""

from collections.abc import Iterable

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


def find(player_id: str) -> Player:
    """The person behind an id: for a merged guest, the member."""
    player = Player.objects.select_related("merged_into").filter(id=player_id).first()
    if player is None:
        raise NotFound(_NO_SUCH_PLAYER)
    return player.merged_into or player


def lock(player_id: str) -> Player:
    """As `find`, and no merge, deletion or change of points can come before the commit."""
    player = Player.objects.select_for_update(no_key=True).get(id=player_id)
    return lock(player.merged_into_id) if player.merged_into_id else player
