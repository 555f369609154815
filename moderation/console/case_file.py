"""All that a case's page shows, and no more than its moderator may see."""

from datetime import datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Count, OuterRef, Q, QuerySet
from django.utils.crypto import salted_hmac

from accounts import directory, sanctions
from accounts.models import Player, Sanction
from clubcore.phrases import Phrase
from games.company.fairness import collusion
from games.models import VoidedGame
from moderation import docket, evidence, measures, moderators, notes, voiding
from moderation.models import STANDING, AuditEntry, Case, Complaint
from moderation.wording import console as words
from moderation.wording import reasons
from moderation.wording.answers import translated

RECENT_CASES = 8
RECENT_NOTES = 30
MOST_TOGETHER = 50  # Cases that one verdict answers besides its own.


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


class Gist(NamedTuple):
    """A complaint of another case against the same player, with its reporter left out."""

    id: str
    reason: Phrase
    text: str


class Brief(NamedTuple):
    case: Case
    gists: list[Gist]
    words: list[str]
    quotes: list[Quote]
    names: list[str]
    voidable: list[str]


def contents(moderator: Player, case: Case, now: datetime) -> dict[str, Any]:
    accused = case.accused.person
    complaints = list(case.complaints.select_related("reporter__merged_into"))
    lead = case.joined_to or case
    sees_verdict = lead == case or moderators.visible_to(moderator).filter(id=lead.id).exists()
    verdict = getattr(lead, "verdict", None) if sees_verdict else None
    trail = list(case.trail.select_related("moderator").order_by("id"))
    holding = [e.step for e in trail if e.step in (AuditEntry.Step.TAKEN, AuditEntry.Step.HANDED)]
    named_lines = {complaint.line_id for complaint in complaints}
    frozen = complaints[0].evidence if complaints else evidence.ERASED
    in_game = (name for one in complaints for name in one.evidence.get("names_in_game", ()))
    return {
        "case": case,
        "accused": accused,
        "statements": [_statement(moderator, complaint) for complaint in complaints],
        "quotes": quotes(case),
        "talk": [Quote(id, text, id in named_lines) for id, text in _words(case, "talk").items()],
        "points_lost": measures.points_lost(verdict) if verdict else 0,
        "names": list(dict.fromkeys(filter(None, (one.evidence["name"] for one in complaints)))),
        "names_in_game": list(dict.fromkeys(in_game)),
        "filed_at_seq": frozen["seq"],
        "ring": _ring(case),
        "verdict": verdict,
        "measures": measures.of(verdict) if verdict else [],
        "answers": list(dict.fromkeys(translated(c.answer) for c in complaints if c.answer)),
        "points": settings.CLUB_POINTS_COMPLAINT_UPHELD,
        "appeal": getattr(case, "appeal", None),
        "holder": docket.holder(case, now),
        "is_handed": holding[-1:] == [AuditEntry.Step.HANDED],
        "may_decide": case.due_at is not None and moderator in moderators.judges(case),
        "colleagues": moderators.colleagues(moderator, case) if case.due_at else [],
        "has_senior": case.due_at and moderators.colleagues(moderator, case, moderators.OVERSEE),
        "voidable": list(voiding.voidable(case.game_ids).values_list("id", flat=True)),
        "notes": notes.about(accused, case)[:RECENT_NOTES],
        "player_notes": notes.about(accused)[:RECENT_NOTES],
        "trail": trail,
        **record_of_accused(moderator, accused, besides=case),
    }


def briefs(moderator: Player, case: Case) -> list[Brief]:
    """Sums up the other cases that this one's verdict can answer, or has answered."""
    others = moderators.visible_to(moderator).exclude(id=case.id).prefetch_related("complaints")
    if case.status == Case.Status.OPEN:
        still_open = {"due_at__isnull": False, "status": Case.Status.OPEN}
        others = others.filter(accused__in=case.accused.person.ids, **still_open)
    else:
        others = others.filter(joined_to=case)
    cases = list(others.order_by("opened_at")[:MOST_TOGETHER])
    games = voiding.voidable([game_id for other in cases for game_id in other.game_ids])
    voidable = set(games.values_list("id", flat=True))
    return [_brief(other, voidable) for other in cases]


def _brief(case: Case, voidable: set[str]) -> Brief:
    complaints = list(case.complaints.all())
    named = {complaint.afterword_id for complaint in complaints}
    sent = {one["id"]: one["text"] for c in complaints for one in c.evidence["afterwords"]}
    return Brief(
        case,
        [Gist(one.id, reasons.NAMES[one.reason], one.text) for one in complaints],
        evidence.words_complained_of(complaints),
        [Quote(id, text, id in named) for id, text in sent.items() if text],
        evidence.names_complained_of(complaints),
        [game_id for game_id in case.game_ids if game_id in voidable],
    )


def _ring(case: Case) -> dict[str, Any] | None:
    """The figures as the search found them, a column for each player who gave way."""
    if not case.ring:
        return None
    people, pairs = directory.behind(case.ring["players"]), case.ring["pairs"]
    voided = set(VoidedGame.objects.filter(pk__in=case.game_ids).values_list("pk", flat=True))
    return {
        "gainer": people[case.ring["players"][0]],
        "givers": [people[pair["giver"]] for pair in pairs],
        "signs": [
            (people[pair["giver"]], [words.named(collusion.SIGNS, s) for s in pair["signs"]])
            for pair in pairs
        ],
        "rows": [
            (name, [pair.get(figure) for pair in pairs])
            for figure, name in collusion.FIGURES.items()
        ],
        "games": [(game_id, game_id in voided) for game_id in case.game_ids],
    }


def quotes(case: Case) -> list[Quote]:
    """The accused's afterwords, each as the first complaint to see it found it."""
    named = {complaint.afterword_id for complaint in case.complaints.all()}
    return [Quote(key, text, key in named) for key, text in _words(case, "afterwords").items()]


def _words(case: Case, sort: str) -> dict[Any, str]:
    """What the complaints froze, and what the accused added before the verdict, by id."""
    verdict = getattr(case.joined_to or case, "verdict", None)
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
    same_game = cases.filter(game_id__in=[besides.game_id] if besides else [], status__in=STANDING)
    in_force = [sanction.id for sanction in sanctions.in_force(accused)]
    return {
        "record": _record(cases),
        "other_cases": cases.order_by("-opened_at")[:RECENT_CASES],
        "already_upheld": same_game.exclude(game_id="").first(),
        "in_force": visible_sanctions(moderator).filter(id__in=in_force).order_by("imposed_at"),
    }


def visible_sanctions(moderator: Player) -> QuerySet[Sanction]:
    return Sanction.objects.filter(~moderators.hides(moderator, verdict__sanctions=OuterRef("id")))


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
