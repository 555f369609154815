"""A member's holidays, and the days that are left for them."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts import directory
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid
from clubcore.schemas import TIME, list_of, record
from games.company.holidays.models import Holiday
from games.engine.events import Json

DAYS_A_YEAR = 30
YEAR = timedelta(days=365)
# What a client's clock and the network may add to "in 30 days", without costing a 31st.
_SLACK = timedelta(minutes=1)

_MEMBERS_ONLY = Phrase(
    "holidays are for members; register first",
    "отпуск бывает у членов клуба; сначала зарегистрируйтесь",
)
_IN_THE_PAST = Phrase("until: it must be in the future", "until: нужен момент в будущем")
_TOO_LONG = Phrase(
    "that is too long; days of holiday left to you: {left} of {all} a year",
    "это слишком долго; дней отпуска у вас осталось: {left} из {all} в год",
)


def current(player: Player) -> Holiday | None:
    return _of(player).filter(until__gt=timezone.now()).first()


def days_left(player: Player, besides: Holiday | None = None) -> int:
    """Counts what the holidays of the last 365 days have left of the allowance."""
    taken = _of(player).filter(until__gt=timezone.now() - YEAR)
    return max(0, DAYS_A_YEAR - sum(holiday.days for holiday in taken if holiday != besides))


def set_until(player: Player, until: datetime) -> Holiday:
    """Begins a holiday, or moves the end of the one under way. Call it in a transaction."""
    player, now = directory.lock(player.id), timezone.now()
    if player.guest:
        raise Forbidden(_MEMBERS_ONLY)
    if until <= now:
        raise Invalid(_IN_THE_PAST)
    holiday = current(player) or Holiday(player=player, since=now)
    excess = (until - holiday.since) % timedelta(days=1)
    is_over_by_a_hair = excess <= _SLACK and until - excess > now
    holiday.until = until - excess if is_over_by_a_hair else until
    if holiday.days > (left := days_left(player, besides=holiday)):
        raise Conflict(_TOO_LONG.fill(left=left, all=DAYS_A_YEAR), rule="holiday_too_long")
    holiday.save(update_fields=["until"] if holiday.pk else None)
    return holiday


def end(player: Player) -> Holiday | None:
    if holiday := current(player):
        holiday.until = timezone.now()
        holiday.save(update_fields=["until"])
    return holiday


def present(player: Player) -> Json:
    holiday = current(player)
    return {"until": holiday and holiday.until, "days_left": days_left(player)}


EXPORTED = list_of(record(since=TIME, until=TIME))


def export(player: Player) -> list[Json]:
    return [dict(row) for row in _of(player).order_by("since").values("since", "until")]


def erase(player: Player) -> None:
    _of(player).delete()


def _of(player: Player) -> QuerySet[Holiday]:
    return Holiday.objects.filter(player=player)
