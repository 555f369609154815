"""How well likely collusion is found, and at what cost: `python -m benchmarks.collusion`.

It writes a simulated club's month into a scratch database, as `benchmarks.growth` does, and asks
for its rings. It exits 1 if under 80% of the rings that threw games are found, or over 2% of the
honest groups are flagged. The limits were tuned on seeds 1 to 3.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from benchmarks.collusion_club import THANKS_ONLY, Club, Group
from benchmarks.collusion_games import STYLES
from benchmarks.growth import cpu_seconds, scratch_club

LEAST_FOUND, MOST_FLAGGED = 0.8, 0.02
_MONTH = timedelta(days=29)


def store(club: Club, now: datetime) -> None:
    from accounts.models import Player  # These need Django set up.
    from games.company.models import Afterword, Performance
    from games.models import Game

    terms = {"kind": "thousand", "pace": "live", "status": "finished", "house_rules": {}}
    rest = {"private": False, "practice": False, "seq": 1, "turns": [], "created_at": now}
    games, performances, afterwords = [], [], []
    for number, played in enumerate(club.games):
        # The golden ratio spreads each group's games over the month.
        id, at = f"g{number}", now - _MONTH * (number * 0.618_033_988_75 % 1)
        games.append(Game(id, finished_at=at, people=len(played.people), **terms, **rest))
        for person, own in zip(played.people, played.outcomes, strict=True):
            place = 1 + sum(other.score > own.score for other in played.outcomes)
            figures = {"best_score": own.score, "rounds": own.rounds, "contracts": own.contracts}
            performances.append(
                Performance(
                    game_id=id,
                    player_id=person.id,
                    kind="thousand",
                    ladder="for_two" if len(played.people) == 2 else "",
                    finished_at=at,
                    won=place == 1,
                    place=place,
                    conceded=own.conceded,
                    figures=figures,
                )
            )
        afterwords += [
            Afterword(game_id=id, sender_id=sender, receiver_id=receiver, phrase="thanks")
            for sender, receiver in played.afterwords
        ]
    people = [Player(id=one.id, name=one.id, name_key=one.id, guest=False) for one in club.people]
    with transaction.atomic():
        rows: Sequence[Any]
        for rows in (people, games, performances, afterwords):
            type(rows[0]).objects.bulk_create(rows, batch_size=2_000)


def rates(groups: Sequence[Group], rings: Sequence[Any]) -> Iterator[tuple[str, int, int]]:
    """A ring is found if its gainer is named with one of its givers. An honest group is flagged
    if any of its people is named at all."""
    named = {id for ring in rings for id in ring.players}
    pairs = {(ring.gainer, giver) for ring in rings for giver in ring.givers}

    def row(title: str, some: list[Group]) -> tuple[str, int, int]:
        return title, sum(map(is_caught, some)), len(some)

    def is_caught(group: Group) -> bool:
        first, *others = ids = [one.id for one in group.people]
        return any((first, id) in pairs for id in others) if group.style else bool(named & {*ids})

    throwing = [group for group in groups if group.style in STYLES]
    yield row("rings that threw games", throwing)
    yield row("honest groups", [group for group in groups if group.style is None])
    for style in (*STYLES, THANKS_ONLY):
        yield row(f"a giver {style}", [group for group in groups if group.style == style])
    yield row("threw, and play elsewhere too", [one for one in throwing if one.plays_elsewhere])
    yield row("threw, and play nowhere else", [one for one in throwing if not one.plays_elsewhere])


def time_rating_anew(now: datetime) -> None:
    """Rates the month, and then does so again in the steps that follow a voided game."""
    from games.company.results import ratings

    ratings.Ratings().rebuild()
    ratings.outdate(now - _MONTH / 2)
    clock, seconds = cpu_seconds(), []
    for _ in range(40):
        began = clock()
        ratings.step()
        seconds.append(clock() - began)
    mean, longest = 1000 * sum(seconds) / len(seconds), 1000 * max(seconds)
    print(f"a step of rating anew: mean {mean:.0f} ms of CPU, longest {longest:.0f} ms")


def measure(club: Club) -> bool:
    from games.company.fairness import collusion

    now = timezone.now()
    store(club, now)
    clock = cpu_seconds()
    began = clock()
    rings = collusion.rings(now)
    spent = clock() - began
    print(f"{connection.display_name}: {len(club.games):,} games searched in {spent:.1f} s of CPU")
    found, flagged, *_ = rows = list(rates(club.groups, rings))
    for title, caught, count in rows:
        print(f"  {title:32} {caught:4} of {count:4} {caught / max(count, 1):7.1%}")
    time_rating_anew(now)
    return found[1] >= LEAST_FOUND * found[2] and flagged[1] <= MOST_FLAGGED * flagged[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=4)
    parser.add_argument("--honest", type=int, default=1_000, help="groups of regulars")
    parser.add_argument("--rings", type=int, default=400)
    asked = parser.parse_args()
    club = Club(asked.seed, asked.honest, asked.rings)
    with scratch_club():
        is_good = measure(club)
    sys.exit(0 if is_good else 1)


if __name__ == "__main__":
    main()
