"""A guest becomes another name for a member. No event and no ledger row changes."""

from collections.abc import Callable

from django.db import transaction

from accounts import authority, blocks, directory, former_names, sanctions, tokens, traces, updates
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict

Step = Callable[[Player, Player], None]

# Each app adds its own in `AppConfig.ready`. They get (member, guest), both locked, inside the
# merge's transaction. A check refuses by raising; after it, `member.ids` has the guest's id.
CHECKS: list[Step] = []
AFTER: list[Step] = []

_NOT_A_MEMBER = Phrase(
    "only a member can take a guest in; register or sign in first",
    "присоединить гостя может только член клуба; сначала зарегистрируйтесь или войдите",
)
_A_BOT = Phrase("a bot account cannot take a guest in", "аккаунт бота не может присоединить гостя")
_NOT_A_GUEST = Phrase("only a guest can be merged in", "присоединить можно только гостя")


@transaction.atomic
def merge(member: Player, guest: Player) -> Player:
    """Returns the member as they now stand."""
    locked = directory.lock_all([member.id, guest.id])
    member, guest = locked[member.id], locked[guest.id]
    _check(member, guest)
    authority.reverse_between(member, guest)
    member, guest = Player.objects.get(id=member.id), Player.objects.get(id=guest.id)
    _hand_over(guest, member)
    for step in AFTER:
        step(member, guest)
    member.refresh_from_db(fields=["authority"])
    updates.publish_change(member.id)
    return member


def _check(member: Player, guest: Player) -> None:
    if member.guest or not member.is_active:
        raise Conflict(_NOT_A_MEMBER)
    if member.is_bot:
        raise Conflict(_A_BOT, rule="not_for_bots")
    if not guest.guest or not guest.is_active:
        raise Conflict(_NOT_A_GUEST)
    sanctions.ensure_not_banned(member)
    for check in CHECKS:
        check(member, guest)


def _hand_over(guest: Player, member: Player) -> None:
    member.authority += guest.authority
    member.save(update_fields=["authority"])
    guest.merged_into, guest.authority, guest.email = member, 0, ""
    guest.save(update_fields=["merged_into", "authority", "email"])
    guest.sanctions.update(player=member)
    guest.notices.filter(key__in=member.notices.values("key")).delete()
    guest.notices.update(player=member)
    blocks.hand_over(guest, member)
    traces.hand_over(guest, member)
    former_names.keep(guest)
    # Whoever else holds the guest's token has not shown the member's password.
    tokens.revoke_all(guest)
