"""The club's own name, words and door, which change with no restart."""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Club, Invitation, Player
from clubcore.phrases import Language, Phrase
from clubcore.problems import DATABASE_AWAY, Forbidden, Unauthenticated

Admission = Club.Admission

FRESH_SECONDS = 1.0  # How long a process keeps the row, and so how late a change can come.
_ROW = 1

_NO_GUESTS = Phrase(
    "this club takes no guests: register or sign in",
    "в этом клубе не играют гости: зарегистрируйтесь или войдите",
)
_BY_INVITATION = Phrase(
    "this club is by invitation: sign in, or register by an invitation link",
    "в этот клуб входят по приглашению: войдите или зарегистрируйтесь по ссылке-приглашению",
)
_NO_INVITATION = Phrase(
    "to register in this club you need an invitation link",
    "чтобы зарегистрироваться в этом клубе, нужна ссылка-приглашение",
)
_BAD_INVITATION = Phrase(
    "this invitation is wrong, used up or too old; ask for a new one",
    "приглашение неверно, уже использовано или устарело; попросите новое",
)

_known: tuple[Club, float] | None = None


def current() -> Club:
    global _known
    known = _known
    if known is None or time.monotonic() - known[1] > FRESH_SECONDS:
        known = _known = (Club.objects.filter(id=_ROW).first() or Club(id=_ROW), time.monotonic())
    return known[0]


def last_known() -> Club:
    """The club for a page's heading, which must not wait on a database that is away."""
    global _known
    with suppress(*DATABASE_AWAY):
        return current()
    if _known is not None:
        _known = (_known[0], time.monotonic())
    return _known[0] if _known else Club()


def forget() -> None:
    global _known
    _known = None


@transaction.atomic
def change(**fields: object) -> None:
    club = Club.objects.select_for_update().get_or_create(id=_ROW)[0]
    if fields.get("announcement", club.announcement) != club.announcement:
        club.announced_at = timezone.now() if fields["announcement"] else None
    for name, value in fields.items():
        setattr(club, name, value)
    club.save()
    forget()
    transaction.on_commit(forget)


def language() -> Language:
    return "ru" if last_known().language == "ru" else "en"


def moment(at: datetime) -> Phrase:
    """Spells a moment in the club's time zone. The web client turns it into the reader's own."""
    local = at.astimezone(ZoneInfo(current().time_zone))
    offset = f"{local:%z}"
    zone = "UTC" if offset == "+0000" else f"UTC{offset[:3]}:{offset[3:5]}"
    return Phrase(f"{local:%Y-%m-%d %H:%M} {zone}", f"{local:%d.%m.%Y %H:%M} {zone}")


def is_stranger(player: Player | None) -> bool:
    """Whether an `invited` club keeps this caller outside."""
    return (player is None or player.guest) and current().admission == Admission.INVITED


def ensure_no_stranger(player: Player | None) -> None:
    if is_stranger(player):
        refusal = Unauthenticated if player is None else Forbidden
        raise refusal(_BY_INVITATION, rule="by_invitation")


def guests_may_play() -> bool:
    return current().admission == Admission.OPEN


def ensure_guests_may_play() -> None:
    if not guests_may_play():
        raise Forbidden(_NO_GUESTS, rule="no_guests")


def invite(people: int, valid_for: timedelta) -> Invitation:
    return Invitation.objects.create(uses_left=people, expires_at=timezone.now() + valid_for)


def invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(uses_left__gt=0, expires_at__gt=timezone.now())


def ensure_invited(key: str, *, use: bool = False) -> None:
    """Refuses a registration that lacks the invitation it needs. `use` counts it off."""
    if current().admission != Admission.INVITED:
        return
    found = invitations().filter(key=key.strip().lower())
    if not (found.update(uses_left=F("uses_left") - 1) if use else found.exists()):
        raise Forbidden(_BAD_INVITATION if key else _NO_INVITATION, rule="invitation_needed")
