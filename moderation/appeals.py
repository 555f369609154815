"""The one appeal against a verdict."""

from datetime import datetime

from django.db import transaction

from accounts import notices, writing
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid, NotFound
from moderation import deadlines, docket, measures, personal_data, presenting, voiding
from moderation.models import Appeal, AuditEntry, Case, Complaint
from moderation.verdicts import NO_ANSWER
from moderation.wording import notices as words
from moderation.wording.answers import ensure_suits, translated

NO_SUCH_SANCTION = Phrase("you have no such sanction", "у вас нет такой санкции")
_ONLY_ONE = Phrase(
    "a verdict can be appealed only once", "решение можно обжаловать только один раз"
)


@transaction.atomic
def file(accused: Player, case_id: str, text: str, now: datetime) -> None:
    """The same appeal, sent again, changes nothing."""
    writing.check(text)
    case = presenting.known_to(accused).select_for_update(no_key=True).filter(id=case_id).first()
    if case is None:
        raise NotFound(NO_SUCH_SANCTION)
    if case.status != Case.Status.UPHELD:
        if case.appeal.text != text:
            raise Conflict(_ONLY_ONE)
        return
    appeal = Appeal.objects.create(case=case, text=text, **deadlines.starting(now))
    case.status, case.due_at = Case.Status.APPEALED, appeal.due_at
    case.save()
    AuditEntry.objects.create(at=now, step=AuditEntry.Step.APPEALED, case=case)
    deadlines.announce(appeal)


@transaction.atomic
def decide(moderator: Player, case_id: str, *, granted: bool, answer: str, now: datetime) -> None:
    case = docket.locked(moderator, case_id)
    if case.status != Case.Status.APPEALED:
        raise Conflict(docket.ALREADY_DECIDED)
    docket.ensure_may_decide(moderator, case)
    if not answer.strip():
        raise Invalid(NO_ANSWER)
    ensure_suits(answer, "grant" if granted else "refuse")
    case.appeal.moderator = moderator
    said = translated(answer)
    deadlines.answer(case.appeal, said.say(case.accused.preferred_language), now)
    docket.close(case, Case.Status.OVERTURNED if granted else Case.Status.CONFIRMED)
    if granted:
        case.joined.update(status=Case.Status.OVERTURNED)
        voiding.reinstate_after_appeal(moderator, case.verdict, now)  # Games lock first.
        measures.undo(case.verdict)
        complaints = Complaint.objects.filter(case__in=case.with_joined())
        for reporter_id in set(complaints.values_list("reporter", flat=True)):
            news, link = words.VERDICT_OVERTURNED, deadlines.MY_COMPLAINTS
            notices.notify(reporter_id, "verdict_overturned", news, link=link)
    won = words.APPEAL_GRANTED if case.verdict.ledger_keys else words.APPEAL_GRANTED_NO_POINTS
    text = (won if granted else words.APPEAL_REFUSED).fill(answer=said)
    notices.notify(
        case.accused_id, "appeal_answered", text, link=deadlines.MY_COMPLAINTS, mail=True, push=True
    )
    AuditEntry.objects.create(at=now, step=case.status, moderator=moderator, case=case)
    for one in case.with_joined():
        personal_data.forget_the_erased(one)
