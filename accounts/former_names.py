"""What players used to be called."""

from datetime import datetime

from accounts import naming
from accounts.models import FormerName, Player

_MOST = 50


def of(player: Player, limit: int | None = _MOST) -> list[FormerName]:
    """The newest first, with those of merged guests."""
    return list(FormerName.objects.filter(player__in=player.ids).order_by("-until", "-id")[:limit])


def keep(player: Player) -> None:
    """Call it while the player still has the name that is going."""
    FormerName.objects.create(player=player, name=player.name, look=naming.look_of(player.name))


def at(player_id: str, moment: datetime) -> str:
    """The name that this very id had then: a merged guest's own, not their member's."""
    return between(player_id, moment, moment)[0]


def between(player_id: str, start: datetime, end: datetime) -> list[str]:
    """The names that this id had in that time, the oldest first, and at most the last 50."""
    own = FormerName.objects.filter(player=player_id).values_list("name", flat=True)
    dropped = own.filter(until__gt=start, until__lte=end).order_by("-until", "-id")[: _MOST - 1]
    last = own.filter(until__gt=end).order_by("until", "id").first()
    return list(
        dict.fromkeys([*list(dropped)[::-1], last or Player.objects.get(id=player_id).name])
    )
