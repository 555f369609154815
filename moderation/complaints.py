"""Filing a complaint."""

import hashlib
from dataclasses import astuple, dataclass
from datetime import datetime

import orjson
from django.db import transaction
from django.db.models import QuerySet

from accounts import directory, writing
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid
from games.engine.table.state import Table
from games.log import read
from moderation import deadlines, evidence
from moderation.models import AuditEntry, Case, Complaint

MOST_A_GAME = 10

_NOT_YOUR_GAME = Phrase(
    "only a player of this game can complain about it", "пожаловаться может только участник игры"
)
_NOT_A_PLAYER = Phrase(
    "against: this player had no seat in the game", "against: этот игрок не участвовал в игре"
)
_YOURSELF = Phrase(
    "against: you cannot complain about yourself", "against: на себя пожаловаться нельзя"
)
_NOT_THEIR_AFTERWORD = Phrase(
    "afterword: this player sent no such afterword in this game",
    "afterword: этот игрок не отправлял такого послесловия в этой игре",
)
_TOO_MANY = Phrase(
    "you have sent {limit} complaints about this game, which is the limit",
    "вы уже отправили {limit} жалоб на эту игру, это предел",
)


@dataclass(frozen=True)
class Grievance:
    game: str
    against: str
    reason: str
    text: str = ""
    afterword: str = ""


def filed_by(reporter: Player) -> QuerySet[Complaint]:
    return Complaint.objects.filter(reporter__in=reporter.ids).select_related(
        "case__accused__merged_into"
    )


@transaction.atomic
def file(reporter: Player, grievance: Grievance, now: datetime) -> Complaint:
    """Files a complaint. The same again gives the last, while that is open or nothing is new."""
    writing.check(grievance.text)
    directory.lock(reporter.id)
    table = read.load(grievance.game)
    accused = _accused(reporter, grievance.against, table)
    frozen = evidence.freeze(accused, table)
    same = filed_by(reporter).filter(
        case__game_id=table.id,
        case__accused__in=accused.ids,
        reason=grievance.reason,
        text=grievance.text,
        afterword_id=grievance.afterword,
    )
    if (last := same.last()) and not (last.answered_at and evidence.adds_to(last.evidence, frozen)):
        return last
    if grievance.afterword and grievance.afterword not in evidence.afterword_ids(frozen):
        raise Invalid(_NOT_THEIR_AFTERWORD)
    if filed_by(reporter).filter(case__game_id=table.id).count() >= MOST_A_GAME:
        raise Conflict(_TOO_MANY.fill(limit=MOST_A_GAME))
    complaint = Complaint.objects.create(
        case=_open_case(accused, table.id, now),
        reporter=reporter,
        reason=grievance.reason,
        text=grievance.text,
        afterword_id=grievance.afterword,
        evidence=frozen,
        fingerprint=hashlib.sha256(orjson.dumps([astuple(grievance), same.count()])).hexdigest(),
        **deadlines.starting(now),
    )
    AuditEntry.objects.create(
        at=now, step=AuditEntry.Step.FILED, case=complaint.case, facts={"reason": grievance.reason}
    )
    deadlines.announce(complaint)
    return complaint


def _accused(reporter: Player, against: str, table: Table) -> Player:
    if table.seat_of(reporter.ids) is None:
        raise Forbidden(_NOT_YOUR_GAME)
    accused = directory.behind([against]).get(against)
    if accused is None or table.seat_of(accused.ids) is None:
        raise Invalid(_NOT_A_PLAYER)
    if accused == reporter:
        raise Invalid(_YOURSELF)
    return accused


def _open_case(accused: Player, game_id: str, now: datetime) -> Case:
    """Locked, so that no verdict can pass the new complaint by."""
    still_open = Case.objects.select_for_update(no_key=True).filter(
        game_id=game_id, status=Case.Status.OPEN
    )
    if case := still_open.filter(accused__in=accused.ids).first():
        return case
    fresh = {
        "opened_at": now,
        "due_at": now + deadlines.promised(),
        "accused_is_erased": accused.deleted_at is not None,
    }
    return still_open.get_or_create(game_id=game_id, accused=accused, defaults=fresh)[0]
