"""Warnings, mutes and bans. The clock alone ends one; the sweep only says so."""

from datetime import UTC, datetime
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts import club, directory, notices, updates
from accounts.models import Player, Sanction
from clubcore import sql
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden

Kind = Sanction.Kind

_IMPOSED = "SELECT * FROM accounts_sanction WHERE player_id = {}"

_LIFTED: dict[str, Phrase] = {
    Kind.WARN: Phrase("Your warning has been withdrawn.", "Предупреждение снято."),
    Kind.MUTE: Phrase("Your mute has ended.", "Запрет писать и менять имя снят."),
    Kind.BAN: Phrase("Your ban has ended.", "Отстранение от игры снято."),
}
_ANOTHER_STANDS = Phrase("{lifted} Another still stands.", "{lifted} Но действует ещё одна мера.")
_REFUSED: dict[str, Phrase] = {
    Kind.MUTE: Phrase(
        "you are muted {term}: no afterwords, no talk, and no change of name",
        "вам запрещено писать послесловия, говорить за столом и менять имя {term}",
    ),
    Kind.BAN: Phrase("you are banned {term}", "вы отстранены от игры {term}"),
}
_UNTIL = Phrase("until {end}", "до {end}")
_FOR_GOOD = Phrase("for good", "бессрочно")


@transaction.atomic
def impose(
    player: Player, kind: str, reason: str | Phrase, until: datetime | None = None
) -> Sanction:
    """`reason` shows to the player, whom the caller tells. Without `until` it is for good."""
    person = directory.lock(player.id)
    said = reason if isinstance(reason, Phrase) else Phrase(reason, reason)
    sanction = Sanction.objects.create(
        player=person, kind=Kind(kind), reason_en=said.en, reason_ru=said.ru, until=until
    )
    updates.publish_change(person.id)
    return sanction


def end(sanction: Sanction) -> bool:
    """Without a notice. False if it had been ended already."""
    standing = Sanction.objects.filter(id=sanction.id, lifted_at=None)
    is_ended_now = bool(standing.update(lifted_at=timezone.now()))
    sanction.refresh_from_db()
    if is_ended_now:
        updates.publish_change(sanction.player_id)
    return is_ended_now


@transaction.atomic
def lift(sanction: Sanction) -> None:
    """Ends it and tells the player, once, however many ask."""
    if not end(sanction):
        return
    text = _LIFTED[sanction.kind]
    if any(other.kind == sanction.kind for other in in_force(sanction.player)):
        text = _ANOTHER_STANDS.fill(lifted=text)
    notices.notify(sanction.player_id, "sanction_lifted", text, link="/me")


def lift_expired() -> None:
    for sanction in Sanction.objects.filter(lifted_at=None, until__lte=timezone.now()):
        lift(sanction)


def in_force(player: Player) -> list[Sanction]:
    """Mutes and bans, the longest first. Few players have any, so the query is the plainest."""
    now = timezone.now()
    imposed = sql.instances(Sanction, _IMPOSED, player.merged_into_id or player.id)
    running = [s for s in imposed if s.kind in _REFUSED and not s.lifted_at and end_of(s) > now]
    return sorted(running, key=end_of, reverse=True)


def is_banned(player: Player) -> bool:
    return any(sanction.kind == Kind.BAN for sanction in in_force(player))


def bans() -> QuerySet[Sanction]:
    """Those in force now."""
    return Sanction.objects.filter(kind=Kind.BAN, lifted_at=None).exclude(until__lte=timezone.now())


def banned_ids() -> QuerySet[Sanction, Any]:
    """The ids of those who are banned now, as a subquery."""
    return bans().values_list("player", flat=True)


def ban_stands(field: str) -> Exists:
    """Whether the player in this field of a row is banned now."""
    return Exists(bans().filter(player=OuterRef(field)))


def was_banned(player: Player, at: datetime) -> bool:
    imposed = player.sanctions.filter(kind=Kind.BAN, imposed_at__lte=at)
    return imposed.exclude(until__lte=at).exclude(lifted_at__lte=at).exists()


def ensure_may_speak(player: Player) -> None:
    _ensure_none(player, Kind.MUTE, Kind.BAN)


def ensure_not_banned(player: Player) -> None:
    _ensure_none(player, Kind.BAN)


def _ensure_none(player: Player, *kinds: str) -> None:
    for sanction in in_force(player):
        if sanction.kind in kinds:
            detail = _REFUSED[sanction.kind].fill(term=term_of(sanction))
            until = sanction.until and sanction.until.isoformat().replace("+00:00", "Z")
            raise Forbidden(detail, sanction=sanction.kind, until=until)


def end_of(sanction: Sanction) -> datetime:
    return sanction.until or datetime.max.replace(tzinfo=UTC)


def term_of(sanction: Sanction) -> Phrase:
    return _UNTIL.fill(end=club.moment(sanction.until)) if sanction.until else _FOR_GOOD
