"""The promise of an answer in time. What is due lives in the database, and each alarm is moved on
in the transaction that sounds it, so it sounds once whatever becomes of the broker or a process."""

import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction

from accounts import club, notices
from accounts.models import Player
from clubcore.phrases import Phrase
from moderation import alerts, moderators
from moderation.models import Appeal, AuditEntry, Case, Complaint
from moderation.wording import notices as words
from moderation.wording import reasons

MY_COMPLAINTS = "/me/complaints"
REMINDER_SHARE = 0.75
ALARMS_A_SWEEP = 200

logger = logging.getLogger(__name__)


def promised() -> timedelta:
    return timedelta(seconds=settings.CLUB_COMPLAINT_SLA_SECONDS)


def starting(now: datetime) -> dict[str, datetime]:
    """The clock's fields of a new complaint or appeal."""
    return {
        "filed_at": now,
        "due_at": now + promised(),
        "alarm_at": now + promised() * REMINDER_SHARE,
    }


def announce(plea: Complaint | Appeal) -> None:
    judges = moderators.judges(plea.case)
    _tell(judges, "case_filed", words.FILED, plea)
    if not judges:
        logger.warning("no moderator may take case %s: `make_moderator` adds one", plea.case)


def answer(plea: Complaint | Appeal, text: str, now: datetime) -> None:
    plea.answer, plea.answered_at, plea.alarm_at = text, now, None
    plea.overdue = plea.overdue or now > plea.due_at
    plea.save()


def stop_calling(case: Case) -> None:
    """A decided case no longer counts among the moderators' unread notices."""
    notices.outdate(
        [member.id for member in moderators.holders(moderators.DECIDE)],
        alerts.KINDS,
        alerts.page_of(case),
    )


def withdraw_calls(moderator: Player, case: Case) -> None:
    """Deletes the notices that lead to a case which is now hidden from this moderator."""
    notices.withdraw(moderator, alerts.KINDS, alerts.page_of(case))


def sound_alarms(now: datetime) -> None:
    for model in (Complaint, Appeal):
        ringing = model.objects.filter(alarm_at__lte=now).order_by("alarm_at")
        for plea_id, case_id in ringing.values_list("id", "case")[:ALARMS_A_SWEEP]:
            with transaction.atomic():
                Case.objects.select_for_update(no_key=True).get(id=case_id)
                if plea := ringing.filter(id=plea_id).first():
                    _sound(plea, now)


def _sound(plea: Complaint | Appeal, now: datetime) -> None:
    if plea.alarm_at != plea.due_at:
        _remind(plea, now)
    if plea.due_at <= now:
        _escalate(plea, now)
    plea.save(update_fields=["alarm_at", "overdue"])


def _remind(plea: Complaint | Appeal, now: datetime) -> None:
    plea.alarm_at = plea.due_at
    if _has_sounded(plea, AuditEntry.Step.REMINDED):
        return
    _tell(moderators.judges(plea.case), "case_reminder", words.REMINDER, plea)
    AuditEntry.objects.create(at=now, step=AuditEntry.Step.REMINDED, case=plea.case)


def _escalate(plea: Complaint | Appeal, now: datetime) -> None:
    plea.alarm_at, plea.overdue = None, True
    if isinstance(plea, Complaint):
        notices.notify(plea.reporter_id, "complaint_late", words.COMPLAINT_LATE, link=MY_COMPLAINTS)
    else:
        notices.notify(plea.case.accused_id, "appeal_late", words.APPEAL_LATE, link=MY_COMPLAINTS)
    if _has_sounded(plea, AuditEntry.Step.ESCALATED):
        return
    # Where every senior played in that game, the other moderators are all that is left.
    seniors = moderators.told_of(plea.case, moderators.OVERSEE) or moderators.judges(plea.case)
    _tell(seniors, "case_overdue", words.OVERDUE, plea)
    AuditEntry.objects.create(at=now, step=AuditEntry.Step.ESCALATED, case=plea.case)


def _has_sounded(plea: Complaint | Appeal, step: AuditEntry.Step) -> bool:
    """Moderators hear each alarm once a case, however many complaints it holds."""
    return isinstance(plea, Complaint) and plea.case.trail.filter(step=step).exists()


def _tell(moderators: list[Player], kind: str, text: Phrase, plea: Complaint | Appeal) -> None:
    what = words.APPEAL
    if isinstance(plea, Complaint):
        what = words.COMPLAINT.fill(reason=reasons.NAMES[plea.reason])
    text = text.fill(plea=what, case=plea.case, due=club.moment(plea.due_at))
    alerts.call(moderators, kind, text, plea.case, push=kind == "case_filed")
    alerts.post(kind, text, plea.case)
