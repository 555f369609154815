"""The daily search for collusion, which opens a case for each ring that it finds."""

from datetime import datetime, timedelta

from django.db import transaction

from accounts import club, directory
from clubcore import locks
from games.company.fairness import collusion
from moderation import alerts, moderators
from moderation.models import AuditEntry, Case, CollusionSearch
from moderation.wording import notices as words

PERIOD = timedelta(days=1)
ANSWER_WITHIN = timedelta(days=3)  # Nobody waits for it, so complaints come first.
_ROW = 1


def search_if_due(now: datetime) -> None:
    """The last search's time is stored, since a timer of a day would start anew at each restart."""
    if not CollusionSearch.objects.filter(at__gt=now - PERIOD, at__lte=now).exists():
        search(now)


def search(now: datetime) -> list[Case]:
    """Returns the cases that it opened."""
    opened = [case for ring in collusion.rings(now) if (case := _open(ring, now))]
    CollusionSearch.objects.update_or_create(id=_ROW, defaults={"at": now})
    return opened


@transaction.atomic
def _open(ring: collusion.Ring, now: datetime) -> Case | None:
    locks.acquire("collusion")
    gainer = directory.find(ring.gainer)
    earlier = list(Case.objects.filter(accused__in=gainer.ids, origin=Case.Origin.COLLUSION))
    judged = {game_id for case in earlier for game_id in case.game_ids}
    # A ring that was cleared comes back only once most of its games are new.
    is_mostly_new = 2 * len(set(ring.game_ids) - judged) > len(ring.game_ids)
    if not is_mostly_new or any(case.status == Case.Status.OPEN for case in earlier):
        return None
    due_at = now + ANSWER_WITHIN
    case = Case.objects.create(
        accused=gainer,
        origin=Case.Origin.COLLUSION,
        ring={
            "players": list(ring.players),
            "games": list(ring.game_ids),
            "pairs": [pair._asdict() for pair in ring.pairs],
        },
        opened_at=now,
        due_at=due_at,
        accused_is_erased=gainer.deleted_at is not None,
    )
    case.parties.add(*directory.behind(ring.players).values(), *moderators.people_in([case]))
    AuditEntry.objects.create(at=now, step=AuditEntry.Step.SUSPECTED, case=case)
    text = words.SUSPECTED.fill(case=case, due=club.moment(due_at))
    alerts.call(moderators.judges(case), "case_filed", text, case, push=False)
    alerts.post("case_filed", text, case)
    return case
