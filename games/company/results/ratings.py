"""Keeps the stored ratings true to the rated games, whichever of them commits first."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime, timedelta
from heapq import merge
from itertools import groupby, islice
from math import isclose
from operator import attrgetter

from django.db import transaction
from django.db.models import Min, Q
from django.db.models.functions import Coalesce

from accounts import sanctions
from accounts.models import Player
from clubcore import locks, lots
from games.company.models import Estimate, Performance, Rating, Rerating
from games.company.results import bot_games, estimates
from games.company.results.skill import SETTLED_GAMES, SETTLED_OPPONENTS, Skill, pooled

LEADERS = 100
SEATS_A_STEP = 150  # A step of rating anew holds up rated finishes, and on SQLite every write.
_STEPS_A_SWEEP, _PAUSE_SECONDS = 4, 0.1
_LAST_GAMES = 20  # Most people meet enough members in so many.
_TURN = "ratings"
_FIGURES = ("value", "deviation", "games", "opponents", "settled")
_PERSON = Coalesce("merged_into", "id")
_OF_A_MEMBER = Q(guest=False) | Q(merged_into__isnull=False)


def of(person: Player, ladder: str = "") -> Rating | None:
    return Rating.objects.filter(player=person, ladder=ladder).first()


def leaders(ladder: str = "") -> list[Rating]:
    """The settled ratings, and then the provisional ones, of members who are not banned."""
    members = Rating.objects.filter(ladder=ladder, player__guest=False, player__deleted_at=None)
    listed = members.exclude(player__in=sanctions.banned_ids()).select_related("player")
    return list(listed.order_by("-settled", "-value", "player")[:LEADERS])


def rate_since(moment: datetime) -> None:
    """Rates the game that finished then, and again any later one that overtook it."""
    locks.acquire(_TURN)
    _rate(moment)


def outdate(moment: datetime) -> None:
    """Has every game from then on rated anew: the first few now, and the rest by `catch_up`."""
    locks.acquire(_TURN)
    Rerating.objects.create(since=moment)
    step()


def catch_up() -> None:
    for _ in range(_STEPS_A_SWEEP):
        if not Rerating.objects.exists() or not step():
            return
        time.sleep(_PAUSE_SECONDS)  # Lets in the writers that wait.


@transaction.atomic
def step() -> bool:
    """Rates the oldest outdated games anew, and says whether more are left."""
    locks.acquire(_TURN)
    if (since := _outdated_since()) is None:
        return False
    finishes = estimates.rated().filter(finished_at__gte=since).values_list("finished_at")
    until = next((at for (at,) in finishes[SEATS_A_STEP : SEATS_A_STEP + 1]), None)
    _rate(since, until)
    Rerating.objects.all().delete()
    if until:
        Rerating.objects.create(since=until + timedelta(microseconds=1))
    return until is not None


def pool(person: Player) -> None:
    locks.acquire(_TURN)
    _pool({person.id}, recounted={person.id})


def count_as_member(guest: Player) -> None:
    """A guest has registered or merged, which may settle the ratings of those who met them."""
    games = estimates.rated().filter(player=guest).values("game")
    if met := set(Performance.objects.filter(game__in=games).values_list("player", flat=True)):
        locks.acquire(_TURN)
        short = Rating.objects.filter(player__in=_people(met), opponents__lt=SETTLED_OPPONENTS)
        people = set(short.values_list("player", flat=True))
        _pool(people, recounted=people)


class Ratings:
    """For `rebuild` and `verify`."""

    def rebuild(self) -> None:
        if not _misrated():  # Rating anew holds up every rated game that finishes meanwhile.
            return
        with transaction.atomic():
            locks.acquire(_TURN)
            for model in (Estimate, Rating, Rerating):
                model.objects.all().delete()
            totals = _Totals()
            made = map(totals.add, estimates.from_the_start())
            while lot := list(islice(made, lots.SIZE)):
                Estimate.objects.bulk_create(lot)
            Rating.objects.bulk_create(totals.ratings(), batch_size=5_000)

    def faults(self) -> Iterator[str]:
        # A game may finish between two reads, so a fault is confirmed with the ratings held still.
        if _misrated(_outdated_since()):
            with transaction.atomic():
                locks.acquire(_TURN)
                confirmed = _misrated(_outdated_since())
            yield from (f"player {id}: the rating differs from the logs" for id in confirmed)


def _outdated_since() -> datetime | None:
    since: datetime | None = Rerating.objects.aggregate(since=Min("since"))["since"]
    return since


def _rate(since: datetime, until: datetime | None = None) -> None:
    span = Q(finished_at__range=(since, until)) if until else Q(finished_at__gte=since)
    stale = Estimate.objects.filter(span)
    before = set(stale.values_list("player", "ladder", "rivals"))
    stale.delete()
    fresh = estimates.following(since, list(estimates.rated().filter(span)))
    Estimate.objects.bulk_create(fresh)
    after = {(one.player_id, one.ladder, one.rivals) for one in fresh}
    touched, with_other_rivals = (
        {row[0] for row in rows} for rows in (before | after, before ^ after)
    )
    _pool(_people(touched), recounted=_people(with_other_rivals))


def _people(ids: Collection[str]) -> set[str]:
    return set(Player.objects.filter(id__in=ids).values_list(_PERSON, flat=True))


def _pool(people: Collection[str], recounted: Collection[str]) -> None:
    """Writes these people's ratings from their last estimates. The opponents of those who are not
    `recounted` stay as stored."""
    ids = Player.objects.filter(Q(id__in=people) | Q(merged_into__in=people))
    person_of = dict(ids.values_list("id", _PERSON))
    stored = Rating.objects.filter(player__in=person_of)
    counted = {(one.player_id, one.ladder): one.opponents for one in stored}
    fresh = []
    for key, skills in _by_person(estimates.latest(person_of), person_of).items():
        is_known = key in counted and key[0] not in recounted
        opponents = counted[key] if is_known else _opponents(*key, list(skills))
        fresh.append(_rating(*key, skills, opponents))
    stored.delete()
    Rating.objects.bulk_create(fresh)


def _opponents(person_id: str, ladder: str, ids: Collection[str]) -> int:
    """Counts the different members that a person has met, in all their games only if it must."""

    def members_in(games: Iterable[str]) -> int:
        met = Player.objects.filter(_OF_A_MEMBER, id__in=set(" ".join(games).split()))
        return len(set(met.values_list(_PERSON, flat=True)) - {person_id})

    own = Estimate.objects.filter(player__in=ids, ladder=ladder).values_list("rivals", flat=True)
    last = list(own.order_by("-finished_at")[:_LAST_GAMES])
    count = members_in(last)
    is_enough = count >= SETTLED_OPPONENTS or len(last) < _LAST_GAMES
    return count if is_enough else members_in(own.distinct())


def _by_person(
    skills: estimates.Skills, person_of: Mapping[str, str]
) -> dict[tuple[str, str], dict[str, Skill]]:
    by_person: dict[tuple[str, str], dict[str, Skill]] = defaultdict(dict)
    for (id, ladder), skill in sorted(skills.items()):
        by_person[person_of.get(id, id), ladder][id] = skill
    return by_person


def _rating(person_id: str, ladder: str, skills: Mapping[str, Skill], opponents: int) -> Rating:
    skill = pooled(list(skills.values()))
    return Rating(
        player_id=person_id,
        ladder=ladder,
        value=skill.value,
        deviation=skill.deviation,
        games=skill.games,
        opponents=min(opponents, SETTLED_OPPONENTS),
        settled=skill.games >= SETTLED_GAMES
        and (opponents >= SETTLED_OPPONENTS or ladder == bot_games.LADDER),
    )


class _Totals:
    """The ratings that estimates add up to. It grows with the people, and not with their games."""

    def __init__(self) -> None:
        self._member_of = dict(Player.objects.filter(_OF_A_MEMBER).values_list("id", _PERSON))
        self._met: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._last: estimates.Skills = {}

    def add(self, one: Estimate) -> Estimate:
        self._last[one.player_id, one.ladder] = estimates.skill_of(one)
        person = self._member_of.get(one.player_id, one.player_id)
        if len(met := self._met[person, one.ladder]) < SETTLED_OPPONENTS:
            met |= {self._member_of.get(id, person) for id in one.rivals.split()} - {person}
        return one

    def ratings(self) -> Iterator[Rating]:
        for key, skills in _by_person(self._last, self._member_of).items():
            yield _rating(*key, skills, len(self._met[key]))


def _misrated(before: datetime | None = None) -> list[str]:
    """Finds whose stored figures are wrong. With `before`, only the estimates up to then count."""
    totals, finish, misjudged = _Totals(), attrgetter("finished_at"), set()
    made = map(totals.add, estimates.from_the_start())
    kept = lots.rows(Estimate.objects.order_by("finished_at"))
    for at, of_a_moment in groupby(merge(made, kept, key=finish), finish):
        if before and at >= before:
            break
        both = list(of_a_moment)
        expected = _by_seat(one for one in both if one.pk is None)
        stored = _by_seat(one for one in both if one.pk is not None)
        # Another platform's `exp` may differ in the last digit.
        misjudged |= {
            seat[0]
            for seat in {*expected, *stored}
            if not all(map(isclose, expected.get(seat, Skill()), stored.get(seat, Skill())))
        }
    if before is None:
        shown = ("player_id", "ladder", *_FIGURES)
        right = set(map(attrgetter(*shown), totals.ratings()))
        misjudged |= {row[0] for row in right ^ set(Rating.objects.values_list(*shown))}
    return sorted(misjudged)


def _by_seat(found: Iterable[Estimate]) -> dict[tuple[str, str, str, str], Skill]:
    seat = attrgetter("player_id", "game_id", "ladder", "rivals")
    return {seat(one): estimates.skill_of(one) for one in found}
