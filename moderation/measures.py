"""What a verdict costs the accused, and how a won appeal takes it back."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Sum

from accounts import authority, club, directory, names, sanctions
from accounts.models import AuthorityEntry, Player, Sanction
from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from games.company.afterwords import afterwords, mood
from games.company.lifecycle import departures
from games.company.models import Afterword
from games.log.derived import is_void
from moderation import docket, evidence, moderators
from moderation.models import STANDING, AuditEntry, Complaint, Verdict
from moderation.wording import notices as words
from moderation.wording.answers import translated

Reason = AuthorityEntry.Reason
LEDGER_PREFIX = "verdict:"  # Before the case's id, in the keys of its points.


@dataclass(frozen=True)
class Measures:
    """With none of them, an upheld complaint still costs the points."""

    warn: bool = False
    hide_afterwords: tuple[str, ...] = ()
    reset_name: bool = False
    mute: timedelta | None = None
    ban: timedelta | Literal["for_good"] | None = None
    name: str = ""  # The one to reset. By default the name complained of, or else the present one.


class Measure(NamedTuple):
    kind: str
    until: datetime | None
    text: Phrase
    lifted_at: datetime | None = None  # If that came before its time.


def apply(verdict: Verdict, measures: Measures) -> None:
    cases = verdict.case.with_joined()
    complaints = list(Complaint.objects.filter(case__in=cases))
    accused = directory.lock(verdict.case.accused_id)
    quarrels = [case for case in cases if case.game_id]
    sent = Afterword.objects.filter(game__in=[c.game_id for c in quarrels], sender__in=accused.ids)
    for afterword in sent.filter(id__in=measures.hide_afterwords):
        afterwords.remove(afterword)
        verdict.hidden_afterwords.append(afterword.id)
    if complaints:  # The ledger is public, and its entry says that a complaint was upheld.
        named = [complaint.afterword_id for complaint in complaints]
        _take_points(verdict, list(sent.filter(id__in=[*named, *measures.hide_afterwords])))
    if measures.reset_name:
        name = measures.name or next(iter(evidence.names_complained_of(complaints)), "")
        verdict.reset_name, verdict.former_name = True, names.reset(accused.id, name)
    _sanction(verdict, accused, measures)
    for case in quarrels:
        mood.mark_upheld(case.game_id, case.id)
    verdict.save()


def undo(verdict: Verdict) -> None:
    """What another standing verdict took too, the same afterword or name, is not given back."""
    accused = directory.lock(verdict.case.accused_id)
    standing = Verdict.objects.filter(case__accused__in=accused.ids, case__status__in=STANDING)
    others = list(standing.exclude(case=verdict.case))
    for sanction in verdict.sanctions.all():
        sanctions.end(sanction)
    for entry in AuthorityEntry.objects.filter(key__in=verdict.ledger_keys).order_by("at"):
        # The points of a voided game are gone, whoever took them first.
        if not (entry.reason == Reason.AFTERWORD_WITHDRAWN and is_void(entry.game_id)):
            authority.reverse(entry.key, Reason.APPEAL_GRANTED)
    hidden = set(verdict.hidden_afterwords).difference(*(o.hidden_afterwords for o in others))
    for afterword in Afterword.objects.filter(id__in=hidden):
        afterwords.restore(afterword)
    if verdict.reset_name and all(other.former_name != verdict.former_name for other in others):
        names.restore(accused.id, verdict.former_name)
    for case in verdict.case.with_joined():
        mood.unmark_upheld(case.id)
    Verdict.objects.filter(case=verdict.case).update(seats_to_free=False)


@transaction.atomic
def lift_early(moderator: Player, sanction_id: str, now: datetime) -> None:
    """The verdict and its points stand."""
    verdict = Verdict.objects.filter(sanctions=sanction_id).first()
    if verdict is None:
        raise NotFound(docket.NO_SUCH_CASE)
    case = docket.locked(moderator, verdict.case_id, moderators.OVERSEE)
    if sanction := verdict.sanctions.filter(id=sanction_id, lifted_at=None).first():
        sanctions.lift(sanction)
        step, facts = AuditEntry.Step.LIFTED, {"measures": [sanction.kind]}
        AuditEntry.objects.create(at=now, step=step, moderator=moderator, case=case, facts=facts)


def free_seats() -> None:
    """After the verdict's commit, since each game is a transaction of its own. The sweep calls it
    too, for a process that died in between."""
    for verdict in Verdict.objects.filter(seats_to_free=True).select_related("case"):
        accused = directory.find(verdict.case.accused_id)
        if sanctions.is_banned(accused):
            departures.leave_everything(accused)
        Verdict.objects.filter(case=verdict.case).update(seats_to_free=False)


def of(verdict: Verdict) -> list[Measure]:
    found = {sanction.kind: _of_sanction(sanction) for sanction in verdict.sanctions.all()}
    others = {"hide_afterword": verdict.hidden_afterwords, "reset_name": verdict.reset_name}
    found |= {kind: Measure(kind, None, words.MEASURES[kind]) for kind in others if others[kind]}
    return [found[kind] for kind in words.MEASURES if kind in found]


def points_lost(verdict: Verdict) -> int:
    """Adds up the verdict's own points, and those taken back for afterwords."""
    if len(verdict.ledger_keys) < 2:
        return verdict.points
    entries = AuthorityEntry.objects.filter(key__in=verdict.ledger_keys)
    return int(entries.aggregate(points=Sum("points"))["points"])


def _of_sanction(sanction: Sanction) -> Measure:
    kind, until, lifted_at = sanction.kind, sanction.until, sanction.lifted_at
    if lifted_at and (until is None or lifted_at < until):
        return Measure(kind, until, words.LIFTED[kind].fill(at=club.moment(lifted_at)), lifted_at)
    if until is not None:
        return Measure(kind, until, words.MEASURES[kind].fill(until=club.moment(until)))
    return Measure(kind, None, words.BAN_FOR_GOOD if kind == "ban" else words.MEASURES[kind])


def _take_points(verdict: Verdict, in_question: list[Afterword]) -> None:
    case = verdict.case
    verdict.points = settings.CLUB_POINTS_COMPLAINT_UPHELD
    key = f"{LEDGER_PREFIX}{case.id}"
    authority.grant(
        case.accused_id, verdict.points, Reason.COMPLAINT_UPHELD, key=key, game_id=case.game_id
    )
    verdict.ledger_keys.append(key)
    for afterword in in_question:
        key = afterwords.sender_points_key(afterword)
        if reversal := authority.reverse(key, Reason.AFTERWORD_WITHDRAWN):
            verdict.ledger_keys.append(reversal.key)


def _sanction(verdict: Verdict, accused: Player, measures: Measures) -> None:
    def impose(kind: str, term: timedelta | str | None = None) -> None:
        until = verdict.at + term if isinstance(term, timedelta) else None
        reason = translated(verdict.explanation)
        verdict.sanctions.add(sanctions.impose(accused, kind, reason, until))

    if measures.warn:
        impose(Sanction.Kind.WARN)
    if measures.mute:
        impose(Sanction.Kind.MUTE, measures.mute)
    if measures.ban:
        impose(Sanction.Kind.BAN, measures.ban)
        verdict.seats_to_free = True
        transaction.on_commit(free_seats, robust=True)
