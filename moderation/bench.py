"""The bench: who the moderators are, and which of them may see and decide a case."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import sanctions
from accounts.models import Player
from games.models import Seat
from moderation.models import Case, Complaint

DECIDE = "moderation.decide_case"
OVERSEE = "moderation.oversee_case"
REVEAL = "moderation.reveal_reporter"
APPOINT = "moderation.appoint_moderator"


def holders(permission: str) -> list[Player]:
    """The staff who hold this permission, and are not locked out by a ban."""
    codename = permission.removeprefix("moderation.")
    holding = (
        Q(is_superuser=True)
        | Q(groups__permissions__codename=codename)
        | Q(user_permissions__codename=codename)
    )
    staff = Player.objects.filter(holding, is_staff=True, deleted_at=None).distinct()
    return [member for member in staff if not is_banned(member)]


def is_banned(player: Player) -> bool:
    return sanctions.in_force(player).filter(kind=sanctions.Kind.BAN).exists()


def visible_to(moderator: Player) -> QuerySet[Case]:
    """Every read of cases in the console starts here."""
    return Case.objects.exclude(_conflict_of_interest(moderator))


def hidden_from(moderator: Player) -> QuerySet[Case]:
    return Case.objects.filter(_conflict_of_interest(moderator))


def told_of(case: Case, permission: str = DECIDE) -> list[Player]:
    return [m for m in holders(permission) if visible_to(m).filter(id=case.id).exists()]


def judges(case: Case) -> list[Player]:
    """An appeal goes to another moderator, unless there is none who may take it."""
    able = told_of(case)
    if case.status != Case.Status.APPEALED:
        return able
    return [m for m in able if m.id != case.verdict.moderator_id] or able


def stranded(viewer: Player | None = None) -> QuerySet[Case]:
    """The waiting cases that no moderator may take, but for those from the viewer's own games."""
    cases = Case.objects.filter(due_at__isnull=False)
    if viewer is not None:
        cases = cases.exclude(_took_part(viewer))
    for moderator in holders(DECIDE):
        cases = cases.filter(_conflict_of_interest(moderator))
    return cases


def _conflict_of_interest(moderator: Player) -> Q:
    recusals = Case.recused.through.objects.filter(case=OuterRef("id"), player=moderator)
    return _took_part(moderator) | Q(Exists(recusals))


def _took_part(moderator: Player) -> Q:
    # A seat at a waiting table can be given up, so the seats alone do not name both parties.
    ids, case = moderator.ids, OuterRef("id")
    return (
        Q(Exists(Seat.objects.filter(game=OuterRef("game_id"), player__in=ids)))
        | Q(accused__in=ids)
        | Q(Exists(Complaint.objects.filter(case=case, reporter__in=ids)))
    )
