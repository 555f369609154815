"""Turning a member into a bot account."""

from django.db import transaction
from django.db.models import Q

from accounts import directory, members, sanctions, updates
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from games.company.matchmaking import tickets
from games.models import Seat

_A_GUEST = Phrase(
    "only a member can become a bot; register first",
    "ботом может стать только член клуба; сначала зарегистрируйтесь",
)
_HAS_PLAYED = Phrase(
    "this account has played a game or sits at a table; register a new one for the bot",
    "с этого аккаунта уже играли или сели за стол; зарегистрируйте для бота новый",
)
_STAFF = Phrase("a moderator cannot become a bot", "модератор не может стать ботом")


def become_bot(player: Player) -> Player:
    """For good. Asking again changes nothing."""
    with transaction.atomic():
        person = directory.lock(player.id)  # As does taking a seat.
        if not person.is_bot:
            _ensure_may_become(person)
            person.is_bot = True
            person.save(update_fields=["is_bot"])
            updates.publish_change(person.id)
    tickets.cancel(person)
    return person


def _ensure_may_become(person: Player) -> None:
    if person.guest:
        raise Forbidden(_A_GUEST, rule="members_only")
    sanctions.ensure_not_banned(person)
    if person.is_staff:
        raise Conflict(_STAFF)
    is_real = Q(finished_at=None) | Q(game__started_at__isnull=False)
    if Seat.objects.filter(is_real, player__in=person.ids).exists():
        raise Conflict(_HAS_PLAYED, rule="has_played")
    for check in members.BOT_CHECKS:
        check(person)
