"""Filing a complaint."""

import hashlib
import math
from dataclasses import astuple, dataclass
from datetime import datetime, timedelta

import orjson
from django.db import transaction
from django.db.models import QuerySet

from accounts import directory, writing
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid, RateLimited
from games.engine.table.state import Table
from games.log import read
from moderation import deadlines, docket, evidence
from moderation.models import WITHOUT_A_GAME, AuditEntry, Case, Complaint

MOST_A_GAME = 10
MOST_A_DAY = 10  # Of those with no game.
_DAY = timedelta(days=1)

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
_NOT_THEIR_LINE = Phrase(
    "line: this player said no such line in this game",
    "line: этот игрок не говорил такого в этой игре",
)
_NO_SUCH_PLAYER = Phrase("against: there is no such player", "against: такого игрока нет")
_NEEDS_A_GAME = Phrase(
    "game: only a complaint for one of these reasons can do without it: {reasons}",
    "game: без игры можно пожаловаться только по этим причинам: {reasons}",
).fill(reasons=", ".join(WITHOUT_A_GAME))
_TOO_MANY_TODAY = Phrase(
    "you have sent {limit} complaints without a game in 24 hours, which is the limit",
    "за сутки вы уже отправили {limit} жалоб без указания игры, это предел",
)
_TOO_MANY = Phrase(
    "you have sent {limit} complaints about this game, which is the limit",
    "вы уже отправили {limit} жалоб на эту игру, это предел",
)


@dataclass(frozen=True)
class Grievance:
    game: str  # Empty for a complaint about the person.
    against: str
    reason: str
    text: str = ""
    afterword: str = ""
    line: int | None = None


def filed_by(reporter: Player) -> QuerySet[Complaint]:
    return Complaint.objects.filter(reporter__in=reporter.ids).select_related(
        "case__accused__merged_into"
    )


@transaction.atomic
def file(reporter: Player, grievance: Grievance, now: datetime) -> Complaint:
    """Files a complaint. The same again gives the last, while that is open or nothing is new."""
    writing.check(grievance.text)
    directory.lock(reporter.id)
    if not grievance.game and grievance.reason not in WITHOUT_A_GAME:
        raise Invalid(_NEEDS_A_GAME)
    table = read.load(grievance.game) if grievance.game else None
    accused = _accused(reporter, grievance, table)
    frozen = evidence.freeze(accused, table, grievance.line)
    same = filed_by(reporter).filter(
        case__game_id=grievance.game,
        line_id=grievance.line,
        case__accused__in=accused.ids,
        reason=grievance.reason,
        text=grievance.text,
        afterword_id=grievance.afterword,
    )
    if (last := same.last()) and not (last.answered_at and evidence.adds_to(last.evidence, frozen)):
        return last
    if grievance.afterword and grievance.afterword not in evidence.afterword_ids(frozen):
        raise Invalid(_NOT_THEIR_AFTERWORD)
    if grievance.line is not None and grievance.line not in evidence.line_ids(frozen):
        raise Invalid(_NOT_THEIR_LINE)
    _ensure_within_limit(reporter, grievance.game, now)
    complaint = Complaint.objects.create(
        case=_open_case(accused, grievance.game, now),
        reporter=reporter,
        reason=grievance.reason,
        text=grievance.text,
        afterword_id=grievance.afterword,
        line_id=grievance.line,
        evidence=frozen,
        fingerprint=hashlib.sha256(orjson.dumps([astuple(grievance), same.count()])).hexdigest(),
        **deadlines.starting(now),
    )
    AuditEntry.objects.create(
        at=now, step=AuditEntry.Step.FILED, case=complaint.case, facts={"reason": grievance.reason}
    )
    if reporter.is_staff:
        docket.withdraw(reporter, complaint.case)
    if complaint.case.complaints.count() == 1:
        deadlines.announce(complaint)
    return complaint


def _ensure_within_limit(reporter: Player, game_id: str, now: datetime) -> None:
    earlier = filed_by(reporter).filter(case__game_id=game_id)
    if game_id:
        if earlier.count() >= MOST_A_GAME:
            raise Conflict(_TOO_MANY.fill(limit=MOST_A_GAME))
        return
    today = list(earlier.filter(filed_at__gt=now - _DAY).values_list("filed_at", flat=True))
    if len(today) >= MOST_A_DAY:
        wait = math.ceil((today[-MOST_A_DAY] + _DAY - now).total_seconds())
        raise RateLimited(_TOO_MANY_TODAY.fill(limit=MOST_A_DAY), retry_after=wait)


def _accused(reporter: Player, grievance: Grievance, table: Table | None) -> Player:
    if table is not None and table.seat_of(reporter.ids) is None:
        raise Forbidden(_NOT_YOUR_GAME)
    accused = directory.behind([grievance.against]).get(grievance.against)
    # Somebody may speak at a waiting table and get up: their line then shows that they were there.
    if table is not None and not (
        accused and (grievance.line or table.seat_of(accused.ids) is not None)
    ):
        raise Invalid(_NOT_A_PLAYER)
    if accused is None or (table is None and accused.deleted_at):
        raise Invalid(_NO_SUCH_PLAYER)
    if accused == reporter:
        raise Invalid(_YOURSELF)
    return accused


def _open_case(accused: Player, game_id: str, now: datetime) -> Case:
    """Locked, so that no verdict can pass the new complaint by."""
    still_open = Case.objects.select_for_update(no_key=True).filter(
        game_id=game_id, status=Case.Status.OPEN, origin=Case.Origin.COMPLAINT
    )
    if case := still_open.filter(accused__in=accused.ids).first():
        return case
    fresh = {
        "opened_at": now,
        "due_at": now + deadlines.promised(),
        "accused_is_erased": accused.deleted_at is not None,
    }
    return still_open.get_or_create(game_id=game_id, accused=accused, defaults=fresh)[0]
