"""The rating. Games count in the order of their finish, whichever commits first."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import groupby
from math import isclose
from operator import attrgetter

from django.db import transaction
from django.db.models import QuerySet

from accounts import directory
from accounts.models import Player
from clubcore import locks
from games.company.models import Estimate, Performance, Rating
from games.company.results.skill import Skill, after_game, pooled
from games.kinds.registry import KINDS

LEADERS = 100
_TURN = "ratings"


def of(person: Player, ladder: str = "") -> Rating | None:
    return Rating.objects.filter(player=person, ladder=ladder).first()


def leaders(ladder: str = "") -> list[Rating]:
    listed = Rating.objects.filter(ladder=ladder, player__guest=False, player__deleted_at=None)
    return list(listed.select_related("player").order_by("-value", "player")[:LEADERS])


def rate_since(moment: datetime) -> None:
    """Rates the game that finished then, and again any later one that overtook it."""
    locks.acquire(_TURN)
    Estimate.objects.filter(finished_at__gte=moment).delete()
    estimates = _estimates(_rated().filter(finished_at__gte=moment), _last_known)
    Estimate.objects.bulk_create(estimates)
    for person in set(directory.behind(estimate.player_id for estimate in estimates).values()):
        pool(person)


def pool(person: Player) -> None:
    locks.acquire(_TURN)
    Rating.objects.filter(player__in=person.ids).delete()
    for ladder in ("", *(name for kind in KINDS.values() for name in kind.ladders)):
        known = (_last_known(id, ladder) for id in sorted(person.ids))
        if skills := [skill for skill in known if skill.games]:
            _rating(person.id, ladder, skills).save(force_insert=True)


class Ratings:
    """For `rebuild` and `verify`."""

    def rebuild(self) -> None:
        if not _misrated():  # Rating anew holds up every rated game that finishes meanwhile.
            return
        with transaction.atomic():
            locks.acquire(_TURN)
            estimates = _estimates(_rated(), lambda *_: Skill())
            Estimate.objects.all().delete()
            Estimate.objects.bulk_create(estimates, batch_size=5_000)
            Rating.objects.all().delete()
            Rating.objects.bulk_create(_ratings(estimates), batch_size=5_000)

    def faults(self) -> Iterator[str]:
        # A game may finish between two reads, so a fault is confirmed with the ratings held still.
        if _misrated():
            with transaction.atomic():
                locks.acquire(_TURN)
                confirmed = _misrated()
            yield from (f"player {id}: the rating differs from the logs" for id in confirmed)


def _rated() -> QuerySet[Performance]:
    rated = Performance.objects.filter(place__isnull=False).defer("figures")
    return rated.order_by("finished_at", "game_id", "player_id")


def _skill(estimate: Estimate) -> Skill:
    return Skill(estimate.mu, estimate.sigma, estimate.games)


def _last_known(player_id: str, ladder: str) -> Skill:
    estimate = Estimate.objects.filter(player=player_id, ladder=ladder).order_by("-games").first()
    return _skill(estimate) if estimate else Skill()


def _estimates(rated: Iterable[Performance], before: Callable[[str, str], Skill]) -> list[Estimate]:
    skills: dict[tuple[str, str], Skill] = {}
    estimates = []
    for (game_id, at, ladder), seats in groupby(
        rated, attrgetter("game_id", "finished_at", "ladder")
    ):
        places = {(seat.player_id, ladder): seat.place or 0 for seat in seats}
        known = [skills.get(key) or before(*key) for key in places]
        skills.update(zip(places, after_game(known, list(places.values())), strict=True))
        game = {"game_id": game_id, "finished_at": at, "ladder": ladder}
        estimates += [Estimate(player_id=key[0], **game, **skills[key]._asdict()) for key in places]
    return estimates


def _rating(person_id: str, ladder: str, skills: list[Skill]) -> Rating:
    skill = pooled(skills)
    figures = {"value": skill.value, "deviation": skill.deviation, "games": skill.games}
    return Rating(player_id=person_id, ladder=ladder, **figures)


def _by_seat(estimates: Iterable[Estimate]) -> dict[tuple[str, str, datetime, str], Skill]:
    seat = attrgetter("player_id", "game_id", "finished_at", "ladder")
    return {seat(one): _skill(one) for one in estimates}


def _ratings(estimates: list[Estimate]) -> list[Rating]:
    members = dict(Player.objects.exclude(merged_into=None).values_list("id", "merged_into"))
    by_person = defaultdict(list)
    latest = {(estimate.player_id, estimate.ladder): _skill(estimate) for estimate in estimates}
    for (player_id, ladder), skill in sorted(latest.items()):
        by_person[members.get(player_id) or player_id, ladder].append(skill)
    return [_rating(*key, skills) for key, skills in by_person.items()]


def _misrated() -> list[str]:
    estimates = _estimates(_rated(), lambda *_: Skill())
    expected, stored = _by_seat(estimates), _by_seat(Estimate.objects.all())
    # Another platform's `exp` may differ in the last digit.
    misjudged = {
        seat[0]
        for seat in {*expected, *stored}
        if not all(map(isclose, expected.get(seat, Skill()), stored.get(seat, Skill())))
    }
    shown = attrgetter("player_id", "ladder", "value", "deviation", "games")
    differing = set(map(shown, _ratings(estimates))) ^ set(map(shown, Rating.objects.all()))
    return sorted(misjudged | {row[0] for row in differing})
