"""Who is behind the ids in a log."""

from collections.abc import Iterable

from accounts.models import Player

NameTags = dict[str, dict[str, str]]


def name_tags(ids: Iterable[str]) -> NameTags:
    """`{id, name}` for each id. A merged guest shows as the member that it became."""
    rows = Player.objects.filter(id__in=set(ids)).values_list(
        "id", "name", "merged_into_id", "merged_into__name"
    )
    return {
        own_id: {"id": member_id or own_id, "name": member_name or name}
        for own_id, name, member_id, member_name in rows
    }
