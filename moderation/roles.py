"""Appointing and dismissing moderators. A migration makes their groups."""

from django.contrib.auth.models import Group
from django.db import transaction

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden
from moderation import moderators
from moderation.models import AuditEntry, Case

NONE, MODERATOR, SENIOR = "none", "moderator", "senior"
GROUPS = {MODERATOR: "Moderators", SENIOR: "Senior moderators"}

_MEMBERS_ONLY = Phrase(
    "only a registered member can be a moderator",
    "модератором может быть только зарегистрированный игрок",
)
_A_BOT = Phrase("a bot account cannot be a moderator", "аккаунт бота не может быть модератором")
_NOT_ONESELF = Phrase("nobody changes their own role", "свою роль менять нельзя")
_ABOVE_YOU = Phrase(
    "you cannot give or take rights that you do not hold yourself",
    "нельзя давать или отнимать права, которых нет у вас самих",
)


def role_of(player: Player) -> str:
    names = {group.name for group in player.groups.all()}
    return next((role for role in (SENIOR, MODERATOR) if GROUPS[role] in names), NONE)


@transaction.atomic
def appoint(player: Player, role: str, by: Player | None = None) -> None:
    """`by` is None for whoever runs the server."""
    if by is not None:
        _ensure_may_appoint(by, player, role)
    if role != NONE and (player.guest or not player.is_active):
        raise Conflict(_MEMBERS_ONLY)
    if role != NONE and player.is_bot:
        raise Conflict(_A_BOT)
    player.groups.remove(*Group.objects.filter(name__in=GROUPS.values()))
    if role == NONE:
        Case.objects.filter(taken_by=player).update(taken_by=None, taken_at=None)
    else:
        player.groups.add(Group.objects.get(name=GROUPS[role]))
    player.is_staff = role != NONE or player.is_superuser
    player.save(update_fields=["is_staff"])
    AuditEntry.objects.create(
        step=AuditEntry.Step.APPOINTED, moderator=by, subject=player, facts={"role": role}
    )


def may_appoint(by: Player, player: Player, role: str) -> bool:
    """Says whether `by` holds every right that the change would give or take."""
    granted = Group.objects.filter(name=GROUPS.get(role, "")).values_list(
        "permissions__content_type__app_label", "permissions__codename"
    )
    at_stake = {moderators.APPOINT, *player.get_all_permissions(), *map(".".join, granted)}
    return not player.is_superuser and by.has_perms(at_stake)


def _ensure_may_appoint(by: Player, player: Player, role: str) -> None:
    if player.id in by.ids:
        raise Forbidden(_NOT_ONESELF)
    if not may_appoint(by, player, role):
        raise Forbidden(_ABOVE_YOU)
