"""Acting on a player with no complaint: a sanction, or a note."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils.crypto import salted_hmac

from accounts import directory
from accounts.models import Player
from clubcore.ids import ID_LENGTH
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden
from games.models import Seat
from moderation import complaints, docket, moderators, notes, roles, verdicts
from moderation.measures import Measures
from moderation.models import Case

COOLING_OFF = timedelta(days=1)  # After a game together.

_ONESELF = Phrase("nobody moderates themselves", "модерировать самого себя нельзя")
_DELETED = Phrase("this player has deleted their account", "этот игрок удалил аккаунт")
_A_COLLEAGUE = Phrase(
    "only somebody who may dismiss a moderator can sanction one with no complaint",
    "наказать модератора без жалобы может только тот, кто вправе снять его с должности",
)
_PLAYED = Phrase(
    "you have shared a table with this player within a day, so another moderator decides",
    "за последние сутки вы были с этим игроком за одним столом, поэтому решать другому модератору",
)
_A_PARTY = Phrase(
    "you complained of this player or stepped aside from their case, so another moderator decides",
    "вы жаловались на этого игрока или взяли самоотвод, поэтому решать другому модератору",
)


def obstacle(moderator: Player, player: Player, now: datetime) -> Phrase | None:
    """Says why the moderator may not sanction this player, from what they know already."""
    if player.id in moderator.ids:
        return _ONESELF
    if player.deleted_at:
        return _DELETED
    if player.is_staff and not roles.may_appoint(moderator, player, roles.NONE):
        return _A_COLLEAGUE
    if not _recent_games(moderator, now).isdisjoint(_recent_games(player, now)):
        return _PLAYED
    waiting = Case.objects.filter(accused__in=player.ids, due_at__isnull=False)
    is_lately = Q(answered_at=None) | Q(answered_at__gt=now - COOLING_OFF)
    complained = complaints.filed_by(moderator).filter(is_lately, case__accused__in=player.ids)
    return _A_PARTY if complained.exists() or waiting.filter(recused=moderator).exists() else None


def next_key(moderator: Player, player: Player) -> str:
    """Gives a key for `sanction`, which is new after each that this moderator gives this player."""
    given = Case.objects.filter(accused__in=player.ids, origin=Case.Origin.MODERATOR)
    return str(given.filter(verdict__moderator=moderator).count())


@transaction.atomic
def sanction(
    moderator: Player, player_id: str, chosen: Measures, explanation: str, key: str, now: datetime
) -> Case:
    """Makes a case that is upheld at once, and can be appealed. Sent again, it adds nothing."""
    docket.ensure_holds(moderator, moderators.DECIDE)
    player = directory.lock(player_id)
    if why := obstacle(moderator, player, now):
        raise Forbidden(why)
    sent = f"{moderator.id} {player.id} {key} {chosen} {explanation}"
    case, is_new = Case.objects.get_or_create(
        id=salted_hmac("moderation.sanction", sent, algorithm="sha256").hexdigest()[:ID_LENGTH],
        accused=player,
        defaults={"origin": Case.Origin.MODERATOR, "status": Case.Status.UPHELD, "opened_at": now},
    )
    if is_new:
        verdicts.audit(verdicts.uphold(moderator, case, chosen, explanation, now), case)
    return case


def annotate(moderator: Player, player_id: str, text: str, now: datetime) -> None:
    docket.ensure_holds(moderator, moderators.DECIDE)
    player = directory.find(player_id)
    if player.id in moderator.ids:
        raise Forbidden(_ONESELF)
    notes.add(moderator, player, text, now)


def _recent_games(player: Player, now: datetime) -> set[str]:
    seats = Seat.objects.filter(player__in=player.ids).order_by().values_list("game", flat=True)
    return {*seats.filter(finished_at=None), *seats.filter(finished_at__gt=now - COOLING_OFF)}
