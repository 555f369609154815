"""Taking a case, giving it back or passing it on, stepping aside, and asking who complained."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q

from accounts import club
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid, NotFound
from moderation import alerts, deadlines, moderators, notes
from moderation.models import AuditEntry, Case
from moderation.wording import notices as words

# After this a taken case is offered to the others again: its moderator may have gone to bed.
HELD_FOR = timedelta(minutes=30)

NO_SUCH_CASE = Phrase("there is no such case", "такого дела нет")
ALREADY_DECIDED = Phrase("this case has been decided already", "по этому делу уже есть решение")
_FOR_ANOTHER = Phrase(
    "this appeal is against your own verdict, so another moderator decides it",
    "это апелляция на ваше решение, её рассмотрит другой модератор",
)
_NO_SUCH_COLLEAGUE = Phrase(
    "choose a colleague who may decide this case",
    "выберите коллегу, который вправе решать это дело",
)
_NO_SENIOR = Phrase(
    "no other senior moderator may see this case", "другого старшего модератора для этого дела нет"
)
_NOT_PERMITTED = Phrase("your role does not allow this", "ваша роль этого не позволяет")

Step = AuditEntry.Step


def ensure_holds(moderator: Player, permission: str) -> None:
    if not (moderator.is_staff and moderator.has_perm(permission)):
        raise Forbidden(_NOT_PERMITTED)


def locked(moderator: Player, case_id: str, permission: str = moderators.DECIDE) -> Case:
    """Every change of a case holds this lock until its transaction ends."""
    ensure_holds(moderator, permission)
    case = Case.objects.select_for_update(no_key=True).filter(id=case_id).first()
    if case is None or not moderators.visible_to(moderator).filter(id=case_id).exists():
        raise NotFound(NO_SUCH_CASE)
    return case


def all_locked(moderator: Player, case_ids: Collection[str]) -> dict[str, Case]:
    """Locks several cases, in the order of their ids, so that no two verdicts deadlock."""
    ensure_holds(moderator, moderators.DECIDE)
    rows = Case.objects.select_for_update(no_key=True).filter(id__in=case_ids).order_by("id")
    cases = {case.id: case for case in rows}
    if moderators.visible_to(moderator).filter(id__in=cases).count() < len(set(case_ids)):
        raise NotFound(NO_SUCH_CASE)
    return cases


def ensure_may_decide(moderator: Player, case: Case) -> None:
    if case.due_at is None:
        raise Conflict(ALREADY_DECIDED)
    if moderator not in moderators.judges(case):
        raise Forbidden(_FOR_ANOTHER)


def holder(case: Case, now: datetime) -> Player | None:
    return case.taken_by if case.taken_at and now - case.taken_at < HELD_FOR else None


def close(case: Case, status: Case.Status) -> None:
    case.status, case.due_at, case.taken_by, case.taken_at = status, None, None, None
    case.needs_senior = False
    case.save()
    deadlines.stop_calling(case)


@transaction.atomic
def take(moderator: Player, case_id: str, now: datetime) -> Case:
    """Also from a colleague: holding a case only keeps it from being offered to the others."""
    case = locked(moderator, case_id)
    ensure_may_decide(moderator, case)
    if holder(case, now) != moderator:
        AuditEntry.objects.create(at=now, step=Step.TAKEN, moderator=moderator, case=case)
    case.taken_by, case.taken_at = moderator, now
    case.save()
    return case


def take_next(moderator: Player, now: datetime) -> Case | None:
    """The case with the least time left that no colleague is working on."""
    ensure_holds(moderator, moderators.DECIDE)
    is_free = Q(taken_by=None) | Q(taken_by=moderator) | Q(taken_at__lte=now - HELD_FOR)
    offered = moderators.visible_to(moderator).filter(is_free, due_at__isnull=False)
    if not moderator.has_perm(moderators.OVERSEE):
        offered = offered.exclude(needs_senior=True, due_at__gt=now)
    while candidate := offered.order_by("due_at", "id").first():
        with transaction.atomic():
            case = Case.objects.select_for_update(no_key=True).get(id=candidate.id)
            if offered.filter(id=case.id).exists() and moderator in moderators.judges(case):
                return take(moderator, case.id, now)
        offered = offered.exclude(id=candidate.id)
    return None


@transaction.atomic
def release(moderator: Player, case_id: str, now: datetime) -> None:
    case = locked(moderator, case_id)
    if _let_go(case, moderator):
        AuditEntry.objects.create(at=now, step=Step.RELEASED, moderator=moderator, case=case)


@transaction.atomic
def hand_over(moderator: Player, case_id: str, colleague_id: str, note: str, now: datetime) -> None:
    """Keeps the case for a colleague. One who complained in it is not told, and the hold lapses."""
    case = locked(moderator, case_id)
    ensure_may_decide(moderator, case)
    colleague = next(
        (m for m in moderators.colleagues(moderator, case) if m.id == colleague_id), None
    )
    if colleague is None:
        raise Invalid(_NO_SUCH_COLLEAGUE)
    if note.strip():
        notes.add(moderator, case.accused, note, now, case)
    if holder(case, now) == colleague:
        return
    case.taken_by, case.taken_at, case.needs_senior = colleague, now, False
    case.save()
    AuditEntry.objects.create(
        at=now, step=Step.HANDED, moderator=moderator, case=case, facts={"to": colleague.id}
    )
    if colleague in moderators.judges(case):
        alerts.call([colleague], "case_handed", _about(case, words.HANDED), case)


@transaction.atomic
def ask_senior(moderator: Player, case_id: str, question: str, now: datetime) -> None:
    """Until it is overdue or handed on, only a senior gets this case as their next."""
    case = locked(moderator, case_id)
    ensure_may_decide(moderator, case)
    seniors = moderators.colleagues(moderator, case, moderators.OVERSEE)
    if not seniors:
        raise Conflict(_NO_SENIOR)
    if not notes.add(moderator, case.accused, question, now, case) and case.needs_senior:
        return
    _let_go(case, moderator)
    Case.objects.filter(id=case.id).update(needs_senior=True)
    AuditEntry.objects.create(at=now, step=Step.SENIOR_ASKED, moderator=moderator, case=case)
    able = [senior for senior in moderators.told_of(case, moderators.OVERSEE) if senior in seniors]
    alerts.call(able, "senior_asked", _about(case, words.SENIOR_ASKED), case)


@transaction.atomic
def annotate(moderator: Player, case_id: str, text: str, now: datetime) -> None:
    case = locked(moderator, case_id)
    notes.add(moderator, case.accused, text, now, case)


def withdraw(moderator: Player, case: Case) -> None:
    """Takes a case that is now hidden from a moderator out of their hands and their notices."""
    _let_go(case, moderator)
    deadlines.withdraw_calls(moderator, case)


@transaction.atomic
def recuse(moderator: Player, case_id: str, now: datetime) -> None:
    """The case is hidden from this moderator from now on, as one of their own games would be."""
    case = locked(moderator, case_id)
    if case.due_at is None:
        raise Conflict(ALREADY_DECIDED)
    case.recused.add(moderator)
    withdraw(moderator, case)
    AuditEntry.objects.create(at=now, step=Step.RECUSED, moderator=moderator, case=case)


@transaction.atomic
def reveal(moderator: Player, case_id: str, complaint_id: str, now: datetime) -> Player:
    case = locked(moderator, case_id, moderators.REVEAL)
    complaint = case.complaints.filter(id=complaint_id).first()
    if complaint is None:
        raise NotFound(NO_SUCH_CASE)
    AuditEntry.objects.create(
        at=now,
        step=Step.REVEALED,
        moderator=moderator,
        case=case,
        facts={"complaint": complaint.id},
    )
    return complaint.reporter.person


def _about(case: Case, text: Phrase) -> Phrase:
    assert case.due_at is not None
    return text.fill(case=case, due=club.moment(case.due_at))


def _let_go(case: Case, moderator: Player) -> bool:
    held = Case.objects.filter(id=case.id, taken_by=moderator)
    return bool(held.update(taken_by=None, taken_at=None))
