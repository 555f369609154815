"""All that a case's page shows, and no more than its moderator may see."""

from datetime import datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Count, Q, QuerySet
from django.utils.crypto import salted_hmac

from accounts import sanctions
from accounts.models import Player, Sanction
from clubcore.phrases import Phrase
from moderation import docket, evidence, measures, moderators
from moderation.models import STANDING, Case, Complaint
from moderation.wording import console as words
from moderation.wording import reasons
from moderation.wording.answers import translated

RECENT_CASES = 8


class Record(NamedTuple):
    upheld: int
    dismissed: int  # An overturned verdict counts here.


class Statement(NamedTuple):
    """A complaint with its reporter left out, so that no template can name them."""

    id: str
    pseudonym: Phrase
    record: Record
    reason: Phrase
    text: str
    filed_at: datetime


class Quote(NamedTuple):
    id: str
    text: str
    is_named: bool


def contents(moderator: Player, case: Case, now: datetime) -> dict[str, Any]:
    accused = case.accused.person
    complaints = list(case.complaints.select_related("reporter__merged_into"))
    verdict = getattr(case, "verdict", None)
    return {
        "case": case,
        "accused": accused,
        "statements": [_statement(moderator, complaint) for complaint in complaints],
        "quotes": quotes(case),
        "talk": list(_words(case, "talk").values()),
        "points_lost": measures.points_lost(verdict) if verdict else 0,
        "names": list(dict.fromkeys(complaint.evidence["name"] for complaint in complaints)),
        "filed_at_seq": complaints[0].evidence["seq"],
        "verdict": verdict,
        "measures": measures.of(verdict) if verdict else [],
        "answer": translated(next((c.answer for c in complaints if c.answer), "")),
        "points": settings.CLUB_POINTS_COMPLAINT_UPHELD,
        "appeal": getattr(case, "appeal", None),
        "holder": docket.holder(case, now),
        "may_decide": case.due_at is not None and moderator in moderators.judges(case),
        "trail": case.trail.select_related("moderator").order_by("id"),
        **record_of_accused(moderator, accused, besides=case),
    }


def quotes(case: Case) -> list[Quote]:
    """The accused's afterwords, each as the first complaint to see it found it."""
    named = {complaint.afterword_id for complaint in case.complaints.all()}
    return [Quote(key, text, key in named) for key, text in _words(case, "afterwords").items()]


def _words(case: Case, sort: str) -> dict[Any, str]:
    """What the complaints froze, and what the accused added before the verdict, by id."""
    verdict = getattr(case, "verdict", None)
    since = evidence.words_of(case.accused.person, case.game_id, verdict and verdict.at)
    texts: dict[Any, str] = {}
    for frozen in (*(complaint.evidence for complaint in case.complaints.all()), since):
        for one in frozen.get(sort, ()):
            if one["text"]:
                texts.setdefault(one["id"], one["text"])
    return texts


def record_of_accused(
    moderator: Player, accused: Player, besides: Case | None = None
) -> dict[str, Any]:
    cases = moderators.visible_to(moderator).filter(accused__in=accused.ids)
    if besides is not None:
        cases = cases.exclude(id=besides.id)
    same_game = cases.filter(game_id=besides.game_id if besides else "", status__in=STANDING)
    in_force = [sanction.id for sanction in sanctions.in_force(accused)]
    return {
        "record": _record(cases),
        "other_cases": cases.order_by("-opened_at")[:RECENT_CASES],
        "already_upheld": same_game.first(),
        "in_force": visible_sanctions(moderator).filter(id__in=in_force).order_by("imposed_at"),
    }


def visible_sanctions(moderator: Player) -> QuerySet[Sanction]:
    return Sanction.objects.exclude(verdicts__case__in=moderators.hidden_from(moderator))


def _statement(moderator: Player, complaint: Complaint) -> Statement:
    reporter = complaint.reporter.person
    theirs = Complaint.objects.filter(reporter__in=reporter.ids).values("case")
    others = moderators.visible_to(moderator).filter(id__in=theirs).exclude(id=complaint.case_id)
    return Statement(
        complaint.id,
        _pseudonym(complaint.case_id, reporter),
        _record(others),
        reasons.NAMES[complaint.reason],
        complaint.text,
        complaint.filed_at,
    )


def _pseudonym(case_id: str, reporter: Player) -> Phrase:
    """New in each case: the one player whom two games share would be plain to see."""
    digest = salted_hmac("moderation.pseudonym", f"{case_id} {reporter.id}", algorithm="sha256")
    number, bird = divmod(int(digest.hexdigest(), 16), len(words.BIRDS))
    return Phrase("{bird} {n}", "{bird} {n}").fill(bird=words.BIRDS[bird], n=100 + number % 900)


def _record(cases: QuerySet[Case]) -> Record:
    cleared = (Case.Status.DISMISSED, Case.Status.OVERTURNED)
    return Record(
        **cases.aggregate(
            upheld=Count("id", filter=Q(status__in=STANDING)),
            dismissed=Count("id", filter=Q(status__in=cleared)),
        )
    )
