"""Who the moderators are, and which of them may see and decide a case."""

from typing import Any

from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Coalesce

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
    ids = Player.objects.filter(is_staff=True).values("id")  # Apart, or SQLite reads all players.
    staff = Player.objects.filter(holding, id__in=ids, deleted_at=None).distinct()
    return [member for member in staff if not sanctions.is_banned(member)]


def visible_to(moderator: Player) -> QuerySet[Case]:
    """Every read of cases in the console starts here."""
    return Case.objects.filter(_none_of(_conflicts_of_interest(moderator)))


def hidden_from(moderator: Player) -> QuerySet[Case]:
    return Case.objects.filter(_any_of(_conflicts_of_interest(moderator)))


def hides(moderator: Player, **case: Any) -> Exists:
    """For a list's filter: whether a case that matches a row is hidden from this moderator."""
    return Exists(hidden_from(moderator).filter(**case))


def told_of(case: Case, permission: str = DECIDE) -> list[Player]:
    return [m for m in holders(permission) if visible_to(m).filter(id=case.id).exists()]


def judges(case: Case) -> list[Player]:
    """An appeal goes to another moderator, unless there is none who may take it."""
    able = told_of(case)
    if case.status != Case.Status.APPEALED:
        return able
    return [m for m in able if m.id != case.verdict.moderator_id] or able


def colleagues(moderator: Player, case: Case, permission: str = DECIDE) -> list[Player]:
    """Lists whom a case can be passed to, as far as its page shows. One who complained stays on the
    list, or their absence would name them."""
    seated = Seat.objects.filter(game__in=case.game_ids).values_list("player", flat=True)
    known = {moderator.id, case.accused_id, *seated, *case.recused.values_list("id", flat=True)}
    if case.status == Case.Status.APPEALED:
        known.add(case.verdict.moderator_id)
    others = [member for member in holders(permission) if known.isdisjoint(member.ids)]
    return sorted(others, key=lambda member: member.name)


def people_in(cases: list[Case]) -> list[Player]:
    """Lists all who have a part in these cases, or have stepped aside from one."""
    games = [game_id for case in cases for game_id in case.game_ids]
    ids = {
        *Seat.objects.filter(game__in=games, player__isnull=False).values_list("player", flat=True),
        *Complaint.objects.filter(case__in=cases).values_list("reporter", flat=True),
        *Case.parties.through.objects.filter(case__in=cases).values_list("player", flat=True),
        *Case.recused.through.objects.filter(case__in=cases).values_list("player", flat=True),
    }
    return list(Player.objects.filter(id__in=ids))


def stranded(viewer: Player | None = None) -> QuerySet[Case]:
    """The waiting cases that no moderator may take, but for those from the viewer's own games."""
    cases = Case.objects.filter(due_at__isnull=False)
    if viewer is not None:
        cases = cases.filter(_none_of(_parts_played(viewer)))
    for moderator in holders(DECIDE):
        cases = cases.filter(_any_of(_conflicts_of_interest(moderator)))
    return cases


def _conflicts_of_interest(moderator: Player) -> list[Q]:
    recusals = Case.recused.through.objects.filter(case=OuterRef("id"))
    return [*_parts_played(moderator), _names(recusals, "player", moderator)]


def _parts_played(moderator: Player) -> list[Q]:
    # A seat at a waiting table can be given up, so the seats alone do not name both parties.
    return [
        _names(Seat.objects.filter(game=OuterRef("game_id")), "player", moderator),
        _names(Complaint.objects.filter(case=OuterRef("id")), "reporter", moderator),
        _names(Case.parties.through.objects.filter(case=OuterRef("id")), "player", moderator),
        Q(accused__in=moderator.ids),
    ]


def _names(rows: QuerySet[Any], field: str, player: Player) -> Q:
    # Through `Coalesce`, or SQLite would walk all of the player's rows for each case.
    person = Coalesce(field, Value(""), output_field=CharField())
    return Q(Exists(rows.alias(person=person).filter(person__in=player.ids)))


def _any_of(conditions: list[Q]) -> Q:
    return Q(*conditions, _connector=Q.OR)


def _none_of(conditions: list[Q]) -> Q:
    """Each negated by itself, which PostgreSQL can stop checking once it has a page of rows."""
    return Q(*(~condition for condition in conditions))
