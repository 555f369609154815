"""Deciding a case: one verdict, and an answer to each complainant."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from accounts import directory, notices
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid
from moderation import deadlines, docket, measures, personal_data
from moderation.measures import Measures
from moderation.models import AuditEntry, Case, Verdict
from moderation.wording import notices as words
from moderation.wording import times
from moderation.wording.answers import ensure_suits, translated

_NEW_COMPLAINT = Phrase(
    "another complaint has joined this case; read it, then decide",
    "к делу добавилась ещё одна жалоба; прочтите её и вынесите решение",
)
NO_ANSWER = Phrase("a decision always carries an answer", "к решению всегда прилагается ответ")
_NO_EXPLANATION = Phrase(
    "give the accused a reason for the verdict", "объясните нарушителю причину решения"
)
_QUOTES_COMPLAINT = Phrase(
    "the reason for the accused quotes a complaint, which could give its sender away",
    "объяснение для нарушителя цитирует жалобу, а это может выдать её автора",
)
_TELLING_LENGTH = 30  # A shorter complaint, such as "was rude", may be matched by chance.


@dataclass(frozen=True)
class Decision:
    answer: str
    measures: Measures | None = None  # None dismisses the case.
    explanation: str = ""
    complaints_read: int | None = None


@transaction.atomic
def decide(moderator: Player, case_id: str, decision: Decision, now: datetime) -> Verdict:
    case = docket.locked(moderator, case_id)
    _ensure_sound(case, decision)
    verdict = Verdict.objects.create(case=case, moderator=moderator, at=now)
    if decision.measures is None:
        docket.close(case, Case.Status.DISMISSED)
    else:
        docket.close(case, Case.Status.UPHELD)
        verdict.explanation = translated(decision.explanation).say(case.accused.preferred_language)
        measures.apply(verdict, decision.measures)
        _tell_accused(verdict)
    _answer_complainants(case, decision, now)
    facts = {"measures": [measure.kind for measure in measures.of(verdict)]}
    AuditEntry.objects.create(at=now, step=case.status, moderator=moderator, case=case, facts=facts)
    personal_data.forget_the_erased(case)
    return verdict


def _ensure_sound(case: Case, decision: Decision) -> None:
    if case.status != Case.Status.OPEN:
        raise Conflict(docket.ALREADY_DECIDED)
    texts = [complaint.text.casefold() for complaint in case.complaints.all()]
    if decision.complaints_read not in (None, len(texts)):
        raise Conflict(_NEW_COMPLAINT)
    if not decision.answer.strip():
        raise Invalid(NO_ANSWER)
    ensure_suits(decision.answer, "dismiss" if decision.measures is None else "uphold")
    if decision.measures is None:
        return
    explanation = decision.explanation.strip().casefold()
    if not explanation:
        raise Invalid(_NO_EXPLANATION)
    if any(len(text) >= _TELLING_LENGTH and text in explanation for text in texts):
        raise Invalid(_QUOTES_COMPLAINT)


def _answer_complainants(case: Case, decision: Decision, now: datetime) -> None:
    answer = translated(decision.answer)
    complaints = list(case.complaints.select_related("reporter"))
    for complaint in complaints:
        deadlines.answer(complaint, answer.say(complaint.reporter.preferred_language), now)
    outcome = words.COMPLAINT_DISMISSED if decision.measures is None else words.COMPLAINT_UPHELD
    text = outcome.fill(answer=answer)
    for reporter_id in {complaint.reporter_id for complaint in complaints}:
        notices.notify(
            reporter_id,
            "complaint_answered",
            text,
            link=deadlines.MY_COMPLAINTS,
            mail=True,
            push=True,
        )


def _tell_accused(verdict: Verdict) -> None:
    """The one notice of the verdict, whatever its measures."""
    told = [measure.text for measure in measures.of(verdict)]
    if verdict.reset_name:
        told.append(words.NEW_NAME.fill(name=directory.find(verdict.case.accused_id).name))
    told.append(words.POINTS.fill(points=f"{measures.points_lost(verdict):+}".replace("-", "−")))
    explanation = translated(verdict.explanation)
    text = words.SANCTIONED.fill(explanation=explanation, measures=times.joined(told, " "))
    notices.notify(
        verdict.case.accused_id, "sanctioned", text, link=deadlines.MY_COMPLAINTS, mail=True
    )
