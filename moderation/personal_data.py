"""Export and deletion. Texts that a waiting case needs are erased when it closes."""

from collections.abc import Iterator

from django.db.models import F, Q

from accounts.models import Player, Sanction
from accounts.personal_data import Section
from clubcore import lots
from clubcore.schemas import list_of, ref
from games.engine.events import Json
from moderation import complaints, evidence, presenting, roles
from moderation.models import Appeal, Case, Complaint, Note, Verdict


def forget_the_erased(case: Case) -> None:
    if (case.joined_to or case).due_at is not None:
        return
    case.complaints.filter(reporter_is_erased=True).update(text="", answer="", fingerprint=F("id"))
    if case.accused_is_erased:
        case.complaints.update(evidence=evidence.ERASED)
        Verdict.objects.filter(case=case).update(explanation="", former_name="")
        Sanction.objects.filter(verdicts__case=case).update(reason_en="", reason_ru="")
        Appeal.objects.filter(case=case).update(text="", answer="")
        case.notes.all().delete()


def _export_complaints(player: Player) -> Iterator[Json]:
    return map(presenting.complaint, lots.rows(complaints.filed_by(player)))


def _export_verdicts(player: Player) -> list[Json]:
    cases = presenting.sanctions_of(player).order_by("verdict__at")
    return [presenting.sanction(case, player.preferred_language) for case in cases]


def _erase_as_reporter(player: Player) -> None:
    filed = Complaint.objects.filter(reporter__in=player.ids)
    cases = _locked(Q(id__in=filed.values("case")))
    filed.update(reporter_is_erased=True)
    for case in cases:
        forget_the_erased(case)
    if roles.role_of(player) != roles.NONE:
        roles.appoint(player, roles.NONE)


def _erase_as_accused(player: Player) -> None:
    Note.objects.filter(player__in=player.ids, case=None).delete()
    for case in _locked(Q(accused__in=player.ids)):
        case.accused_is_erased = True
        case.save(update_fields=["accused_is_erased"])
        forget_the_erased(case)


def _locked(which: Q) -> list[Case]:
    return list(Case.objects.select_for_update(no_key=True).filter(which).order_by("id"))


SECTIONS = {
    "complaints": Section(_export_complaints, _erase_as_reporter, list_of(ref("Complaint"))),
    "verdicts": Section(_export_verdicts, _erase_as_accused, list_of(ref("Verdict"))),
}
