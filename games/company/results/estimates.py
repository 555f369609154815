"""What each rated game left known of its people. Games count in the order of their finish."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from django.db.models import OuterRef, QuerySet, Subquery

from accounts.models import Player
from clubcore import lots
from games.company.models import Estimate, Performance
from games.company.results import bot_games, rivals
from games.company.results.skill import Skill
from games.kinds.registry import KINDS

Skills = dict[tuple[str, str], Skill]  # By id and ladder.

LADDERS = ("", bot_games.LADDER, *(name for kind in KINDS.values() for name in kind.ladders))


def rated() -> QuerySet[Performance]:
    found = Performance.objects.filter(place__isnull=False).defer("figures")
    return found.order_by("finished_at", "game_id", "player_id")


def skill_of(estimate: Estimate) -> Skill:
    return Skill(estimate.mu, estimate.sigma, estimate.games)


def latest(ids: Collection[str], before: datetime | None = None) -> Skills:
    """Reads the last stored estimates of these ids."""
    own = Estimate.objects.filter(player=OuterRef("id")).order_by("-finished_at", "-games")
    own = own.filter(finished_at__lt=before) if before else own
    lasts = [Subquery(own.filter(ladder=ladder).values("id")[:1]) for ladder in LADDERS]
    rows = Player.objects.filter(id__in=ids).values_list(*lasts)
    found = Estimate.objects.filter(id__in=[id for row in rows for id in row if id])
    return {(one.player_id, one.ladder): skill_of(one) for one in found}


def from_the_start() -> Iterator[Estimate]:
    return _made(lots.rows(rated()), {}, ())


def following(moment: datetime, seats: Collection[Performance]) -> list[Estimate]:
    """Rates these games, which are the next from `moment` on, after what is stored before it."""
    ids = {seat.player_id for seat in seats}
    that_day = Estimate.objects.filter(
        player__in=ids,
        ladder__in=LADDERS,
        finished_at__gt=moment - rivals.DAY,
        finished_at__lt=moment,
    )
    return list(_made(seats, latest(ids, moment), that_day))


def _made(
    seats: Iterable[Performance], skills: Skills, earlier: Iterable[Estimate]
) -> Iterator[Estimate]:
    meetings: dict[str, rivals.Meetings] = defaultdict(rivals.Meetings)
    for one in earlier:
        meetings[one.ladder].note(one.player_id, one.rivals.split(), one.game_id, one.finished_at)
    for (game_id, at, ladder), game in groupby(
        seats, attrgetter("game_id", "finished_at", "ladder")
    ):
        seated = list(game)
        meetings[ladder].forget_old(at)
        table = [*(_finisher(seat, skills) for seat in seated), *_house_bots(seated[0])]
        common = {"game_id": game_id, "finished_at": at, "ladder": ladder}
        for id, (skill, met) in rivals.rate(table, meetings[ladder], at).items():
            skills[id, ladder] = skill
            meetings[ladder].note(id, met, game_id, at)
            yield Estimate(player_id=id, rivals=" ".join(met), **common, **skill._asdict())


def _finisher(seat: Performance, skills: Skills) -> rivals.Finisher:
    skill = skills.get((seat.player_id, seat.ladder), Skill())
    return rivals.Finisher(seat.player_id, seat.place or 0, seat.left, skill)


def _house_bots(seat: Performance) -> list[rivals.Finisher]:
    return [
        rivals.Finisher(
            f"{one['level']}#{n}", one["place"], False, bot_games.HOUSE[one["level"]], True
        )
        for n, one in enumerate(seat.house or ())
    ]
