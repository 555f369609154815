"""Deciding cases against a player: one verdict, and an answer to each complainant."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.db import transaction

from accounts import directory, notices
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid
from moderation import deadlines, docket, measures, moderators, personal_data, voiding
from moderation.measures import Measures
from moderation.models import AuditEntry, Case, Complaint, Verdict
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
_OTHER_DECIDED = Phrase(
    "case {case} has been decided already; look at the others again, then decide",
    "по делу {case} уже есть решение; проверьте остальные и вынесите решение",
)
_OTHER_HAS_GROWN = Phrase(
    "another complaint has joined case {case}; read it, then decide",
    "к делу {case} добавилась ещё одна жалоба; прочтите её и вынесите решение",
)
_OTHER_PLAYER = Phrase(
    "one verdict answers the cases against one player",
    "одним решением можно ответить только на дела против одного игрока",
)
_NO_MEASURE = Phrase("choose at least one measure", "выберите хотя бы одну меру")
_TELLING_LENGTH = 30  # A shorter complaint, such as "was rude", may be matched by chance.


@dataclass(frozen=True)
class Decision:
    answer: str
    measures: Measures | None = None  # None dismisses the case.
    explanation: str = ""
    complaints_read: int | None = None
    also: Mapping[str, int] = field(default_factory=dict)  # More cases, and the complaints read.
    answers: Mapping[str, str] = field(default_factory=dict)  # In place of `answer`, by complaint.
    void: tuple[str, ...] = ()  # Of these cases' games.
    accomplices: tuple[str, ...] = ()  # Of a ring's players. Each gets a verdict of their own.

    def answer_to(self, complaint: Complaint) -> str:
        return self.answers.get(complaint.id, "").strip() or self.answer


@transaction.atomic
def decide(moderator: Player, case_id: str, decision: Decision, now: datetime) -> Verdict:
    held = docket.all_locked(moderator, [case_id, *decision.also])
    case = held.pop(case_id)
    others, cases = list(held.values()), [case, *held.values()]
    complaints = list(Complaint.objects.filter(case__in=cases).select_related("reporter"))
    _ensure_as_read(case, others, decision)
    _ensure_sound(complaints, decision)
    status = Case.Status.DISMISSED if decision.measures is None else Case.Status.UPHELD
    for other in others:
        other.joined_to = case
    # Whoever has a part in any of them must not hear the appeal.
    case.parties.add(*moderators.people_in(others))
    for one in cases:
        docket.close(one, status)
    if decision.measures is None:
        verdict = Verdict.objects.create(case=case, moderator=moderator, at=now)
    else:
        voided = voiding.void_for(moderator, cases, decision.void, now)  # Games lock first.
        verdict = uphold(moderator, case, decision.measures, decision.explanation, now, voided)
        _uphold_against_accomplices(verdict, decision.measures, decision)
    _answer_complainants(complaints, decision, now)
    for one in cases:
        audit(verdict, one)
        personal_data.forget_the_erased(one)
    return verdict


def uphold(
    moderator: Player,
    case: Case,
    chosen: Measures,
    explanation: str,
    now: datetime,
    voided: list[str] | None = None,
) -> Verdict:
    """Gives an upheld case its verdict, carries the measures out, and tells the accused."""
    if not explanation.strip():
        raise Invalid(_NO_EXPLANATION)
    before = directory.lock(case.accused_id)
    verdict = Verdict.objects.create(case=case, moderator=moderator, at=now, voided_games=voided)
    verdict.explanation = translated(explanation).say(before.preferred_language)
    measures.apply(verdict, chosen)
    if case.origin == Case.Origin.MODERATOR and not measures.of(verdict):
        raise Invalid(_NO_MEASURE)
    _tell_accused(verdict, before.name)
    return verdict


def audit(verdict: Verdict, case: Case) -> None:
    is_unasked = case.status == Case.Status.UPHELD and case.origin != Case.Origin.COMPLAINT
    AuditEntry.objects.create(
        at=verdict.at,
        step=AuditEntry.Step.SANCTIONED if is_unasked else case.status,
        moderator=verdict.moderator,
        case=case,
        facts={"measures": [measure.kind for measure in measures.of(verdict)]},
    )


def _ensure_as_read(case: Case, others: list[Case], decision: Decision) -> None:
    if case.status != Case.Status.OPEN:
        raise Conflict(docket.ALREADY_DECIDED)
    if decision.complaints_read not in (None, case.complaints.count()):
        raise Conflict(_NEW_COMPLAINT)
    ids = case.accused.person.ids
    for other in others:
        if other.accused_id not in ids:
            raise Invalid(_OTHER_PLAYER)
        if other.status != Case.Status.OPEN:
            raise Conflict(_OTHER_DECIDED.fill(case=other))
        if other.complaints.count() != decision.also[other.id]:
            raise Conflict(_OTHER_HAS_GROWN.fill(case=other))


def _ensure_sound(complaints: list[Complaint], decision: Decision) -> None:
    for answer in {decision.answer_to(complaint) for complaint in complaints}:
        if not answer.strip():
            raise Invalid(NO_ANSWER)
        ensure_suits(answer, "dismiss" if decision.measures is None else "uphold")
    if decision.measures is None:
        return
    texts, explanation = [c.text.casefold() for c in complaints], decision.explanation.casefold()
    if any(len(text) >= _TELLING_LENGTH and text in explanation for text in texts):
        raise Invalid(_QUOTES_COMPLAINT)


def _uphold_against_accomplices(first: Verdict, chosen: Measures, decision: Decision) -> None:
    ring, moderator = first.case.ring, first.moderator
    ids = [id for id in ring["players"] if id in decision.accomplices] if ring else []
    shared = replace(chosen, hide_afterwords=(), reset_name=False)
    for player in dict.fromkeys(directory.lock_all(ids).values()):
        if player.deleted_at or first.case.accused_id in player.ids:
            continue
        case = Case.objects.create(
            accused=player,
            origin=Case.Origin.COLLUSION,
            ring=ring,
            status=Case.Status.UPHELD,
            opened_at=first.at,
        )
        case.parties.add(*moderators.people_in([first.case]))
        reason = decision.explanation
        audit(uphold(moderator, case, shared, reason, first.at, first.voided_games), case)


def _answer_complainants(complaints: list[Complaint], decision: Decision, now: datetime) -> None:
    """Each reporter gets one notice for each answer, whatever the number of their complaints."""
    told = set()
    for complaint in complaints:
        answer = translated(decision.answer_to(complaint))
        deadlines.answer(complaint, answer.say(complaint.reporter.preferred_language), now)
        told.add((complaint.reporter.person.id, answer))
    outcome = words.COMPLAINT_DISMISSED if decision.measures is None else words.COMPLAINT_UPHELD
    for reporter_id, answer in told:
        notices.notify(
            reporter_id,
            "complaint_answered",
            outcome.fill(answer=answer),
            link=deadlines.MY_COMPLAINTS,
            mail=True,
            push=True,
        )


def _tell_accused(verdict: Verdict, name_before: str) -> None:
    """The one notice of the verdict, whatever its measures."""
    told = [measure.text for measure in measures.of(verdict)]
    if verdict.reset_name:
        name = directory.find(verdict.case.accused_id).name
        is_renamed = name != name_before or not verdict.former_name
        news = words.NEW_NAME if is_renamed else words.FORMER_NAME_STRUCK
        told.append(news.fill(name=name, former=verdict.former_name))
    if verdict.ledger_keys:
        points = f"{measures.points_lost(verdict):+}".replace("-", "−")
        told.append(words.POINTS.fill(points=points))
    explanation = translated(verdict.explanation)
    listed = times.joined(told or [words.NO_MEASURE], " ")
    text = words.SANCTIONED.fill(explanation=explanation, measures=listed)
    notices.notify(
        verdict.case.accused_id, "sanctioned", text, link=deadlines.MY_COMPLAINTS, mail=True
    )
