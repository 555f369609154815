"""Whether the club's pages slow down as it grows: `python -m benchmarks.growth`.

It measures each page with 100 games and 100 complaints, then with 100,000 and 10,000, in a
scratch database: SQLite, or a new one on the server of DATABASE_URL. It exits 1 if a page makes
more queries than before, or takes over twice the time.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import django
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

SMALL = 100
ALLOWED_SLOWDOWN = 2


class Cost(NamedTuple):
    queries: int
    milliseconds: float


@contextmanager
def scratch_club() -> Iterator[None]:
    with tempfile.TemporaryDirectory(prefix="cardclub-growth-") as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="clubsite.settings", CLUB_DATA_DIR=folder, CLUB_RATE_LIMITS="off"
        )
        django.setup()
        own_name = connection.settings_dict["NAME"]
        is_sqlite = connection.vendor == "sqlite"
        connection.settings_dict["TEST"]["NAME"] = own_name if is_sqlite else f"growth{os.getpid()}"
        connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
        try:
            yield
        finally:
            connection.creation.destroy_test_db(own_name, verbosity=0)


def cost(client: Client, paths: list[str], repeats: int) -> Cost:
    """The best of the repeats, since whatever else the machine does can only add to it."""

    def fetch() -> float:
        start = time.perf_counter()
        for path in paths:
            response = client.get(path)
            assert response.status_code == 200, f"{path} gave {response.status_code}"
        return (time.perf_counter() - start) * 1000

    best = min(fetch() for _ in range(repeats))
    with CaptureQueriesContext(connection) as queries:
        fetch()
    return Cost(len(queries), best)


def pages(player_id: str) -> dict[str, list[str]]:
    player = f"/api/v1/players/{player_id}"
    return {
        "lobby": ["/api/v1/lobby"],
        "profile": [player, f"{player}/stats", f"{player}/authority"],
        "history": ["/api/v1/me/games"],
        "rating leaderboard": ["/api/v1/leaderboards/thousand"],
        "Authority leaderboard": ["/api/v1/leaderboards/authority"],
        "complaint queue": ["/admin/moderation/case/"],
    }


def measure(games: int, complaints: int, repeats: int) -> list[dict[str, Cost]]:
    from benchmarks.growth_filling import Filling  # Its models need Django set up.

    club, client, costs = Filling(), Client(), []
    client.force_login(club.regular)
    for size in ((SMALL, SMALL), (games, complaints)):
        club.grow_to(*size)
        costs.append({name: cost(client, p, repeats) for name, p in pages(club.regular.id).items()})
    return costs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--complaints", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=60)
    arguments = parser.parse_args()
    with scratch_club():
        small, large = measure(arguments.games, arguments.complaints, arguments.repeats)
    print(f"{connection.display_name}: {SMALL} games, then {arguments.games:,}")
    is_met = True
    for name, before in small.items():
        after = large[name]
        ratio = after.milliseconds / before.milliseconds
        holds = after.queries == before.queries and ratio <= ALLOWED_SLOWDOWN
        is_met &= holds
        print(
            f"{name:22} {before.queries:2} -> {after.queries:2} queries"
            f"  {before.milliseconds:6.1f} -> {after.milliseconds:6.1f} ms"
            f"  x{ratio:.2f}{'' if holds else '  MISSED'}"
        )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
