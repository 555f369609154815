"""All that a player gets of a case: as its complainant, or as the one found at fault."""

from django.db.models import QuerySet

from accounts.models import Player
from clubcore.language import current_language
from clubcore.phrases import Language
from games.engine.events import Json
from moderation import measures
from moderation.models import STANDING, Appeal, Case, Complaint, Plea
from moderation.wording.answers import translated

Status = Case.Status
_OF_APPEAL = {Status.APPEALED: "open", Status.OVERTURNED: "granted", Status.CONFIRMED: "refused"}


def known_to(accused: Player) -> QuerySet[Case]:
    """The accused learns of a case only once it is upheld, and never of those joined to it."""
    decided = Case.objects.filter(status__in=[*STANDING, Status.OVERTURNED], joined_to=None)
    return decided.filter(accused__in=accused.ids)


def sanctions_of(accused: Player) -> QuerySet[Case]:
    cases = known_to(accused).select_related("verdict", "appeal")
    return cases.prefetch_related("verdict__sanctions")


def complaint(filed: Complaint, language: Language | None = None) -> Json:
    """Shows a complaint. An appeal is the accused's own affair until it is granted."""
    case = filed.case
    accused = case.accused.person
    # As it was complained of: the complainant is not to follow the player's later names.
    name = (not accused.deleted_at and filed.evidence.get("name")) or accused.name
    return {
        "id": filed.id,
        "status": case.status if case.status in (Status.OPEN, Status.DISMISSED) else "upheld",
        "game": case.game_id,
        "against": {"id": accused.id, "name": name},
        "reason": filed.reason,
        "afterword": filed.afterword_id or None,
        "line": filed.line_id,
        "overturned": case.status == Status.OVERTURNED,
        **_plea(filed, language or current_language()),
    }


def sanction(case: Case, language: Language) -> Json:
    """Nothing here comes from a complaint: not its reason, its time, nor how many there were."""
    verdict = case.verdict
    appeal: Appeal | None = getattr(case, "appeal", None)
    return {
        "id": case.id,
        "game": case.game_id,
        "at": verdict.at,
        "reason": translated(verdict.explanation).say(language),
        "points": measures.points_lost(verdict),
        "measures": [
            {"kind": kind, "until": until, "text": text.say(language), "lifted_at": lifted_at}
            for kind, until, text, lifted_at in measures.of(verdict)
        ],
        "overturned": case.status == Status.OVERTURNED,
        "may_appeal": appeal is None,
        "appeal": appeal and {"status": _OF_APPEAL[Status(case.status)], **_plea(appeal, language)},
    }


def _plea(plea: Plea, language: Language) -> Json:
    return {
        "text": plea.text,
        "filed_at": plea.filed_at,
        "due_at": plea.due_at,
        "overdue": plea.overdue,
        "answer": translated(plea.answer).say(language) if plea.answered_at else None,
        "answered_at": plea.answered_at,
    }
