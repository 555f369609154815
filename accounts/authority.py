"""The Authority ledger. `Player.authority` is its sum, over all of a person's ids."""

from django.db import transaction
from django.db.models import F, Q, QuerySet

from accounts import directory, sanctions
from accounts.models import LIVING_MEMBERS, AuthorityEntry, Player
from clubcore.phrases import Phrase

Reason = AuthorityEntry.Reason

WORDING: dict[str, Phrase] = {
    Reason.STAYED: Phrase("Stayed to the end of a game", "Партия доиграна до конца"),
    Reason.AFTERWORD_SENT: Phrase("Sent an afterword", "Отправлено послесловие"),
    Reason.AFTERWORD_RECEIVED: Phrase("Received an afterword", "Получено послесловие"),
    Reason.LEFT: Phrase("Left a game while others played on", "Уход из недоигранной партии"),
    Reason.COMPLAINT_UPHELD: Phrase("A complaint was upheld", "Жалоба признана обоснованной"),
    Reason.AFTERWORD_WITHDRAWN: Phrase(
        "An afterword's points were taken back", "Очки за послесловие отменены"
    ),
    Reason.APPEAL_GRANTED: Phrase("An appeal was granted", "Апелляция удовлетворена"),
    Reason.GAME_VOIDED: Phrase("A game was voided", "Партия аннулирована"),
    Reason.GAME_REINSTATED: Phrase("A voided game counts again", "Партия снова идёт в зачёт"),
    Reason.MERGED: Phrase(
        "Points between merged profiles were taken back",
        "Отменены очки между объединёнными профилями",
    ),
}


@transaction.atomic(savepoint=False)
def grant(
    player_id: str,
    points: int,
    reason: str,
    *,
    key: str,
    game_id: str = "",
    other_id: str | None = None,
) -> AuthorityEntry | None:
    """Once for each `key` in the whole ledger; None if it was there already.

    `other_id` is the player whom the points are owed to, never a complainant.
    """
    return _append(player_id, points, reason, key, game_id=game_id, other_id=other_id)


def reversal_key(key: str) -> str:
    """The key of the entry that reverses `key`. To undo a reversal, reverse this."""
    return f"{key}:reversed"


@transaction.atomic
def reverse(key: str, reason: str) -> AuthorityEntry | None:
    """Once. None if there is no such entry, or it is reversed already."""
    entry = AuthorityEntry.objects.filter(key=key).first()
    if entry is None:
        return None
    if entry.points < 0 and entry.reverses_id:
        person = directory.lock(entry.player_id)
        if entry.other_id in person.ids:
            return None  # The two have merged since, so these points would be self-given.
    origin = {"game_id": entry.game_id, "other_id": entry.other_id, "reverses": entry}
    return _append(entry.player_id, -entry.points, reason, reversal_key(key), **origin)


def reverse_between(member: Player, guest: Player) -> None:
    """Takes back what the two gave each other, and still have."""
    between = Q(player__in=member.ids, other=guest) | Q(player=guest, other__in=member.ids)
    for entry in AuthorityEntry.objects.filter(between, points__gt=0, reversal=None):
        reverse(entry.key, Reason.MERGED)


def history(player: Player) -> QuerySet[AuthorityEntry]:
    return AuthorityEntry.objects.filter(player__in=player.ids)


def leaders(count: int) -> list[Player]:
    earners = Player.objects.filter(LIVING_MEMBERS, authority__gt=0)
    earners = earners.exclude(id__in=sanctions.banned_ids())
    return list(earners.order_by("-authority", "joined_at")[:count])


def _append(
    player_id: str, points: int, reason: str, key: str, **origin: object
) -> AuthorityEntry | None:
    person = directory.lock(player_id)
    if AuthorityEntry.objects.filter(key=key).exists():
        return None
    Player.objects.filter(id=person.id).update(authority=F("authority") + points)
    content = {"player": person, "points": points, "reason": Reason(reason), **origin}
    return AuthorityEntry.objects.create(key=key, **content)
