"""Whether the club's pages slow down as it grows: `python -m benchmarks.growth`.

It measures each page in a scratch database: SQLite, or a new one on the server of DATABASE_URL.
The club is first small, with 100 games and 80 open complaints; then large, with 100,000 games,
20,000 players and 10,000 decided cases; then swamped, with 10,000 open complaints too. It exits 1
if a page makes more queries than in the small club, or takes over twice the CPU time. The two pages
that add up the recent complaints are not held to that in the swamped club.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import django
import psutil
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

SMALL = 100
FEW_OPEN, FEW_DECIDED = 80, 30  # Each fills a page.
ALLOWED_SLOWDOWN = 2
QUEUE = "complaint queue"
SUMMARIES = ("overview", "report")
_BACK_ENDS = """
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
"""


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


def cpu_seconds() -> Callable[[], float]:
    """A clock of the CPU time of this process and of its PostgreSQL back ends, which must be on
    this host. Unlike the wall clock it does not count what else the machine is doing."""
    servers = []
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(_BACK_ENDS)
            servers = [psutil.Process(pid) for (pid,) in cursor.fetchall()]
    return lambda: time.process_time() + sum(sum(server.cpu_times()[:4]) for server in servers)


def cost(client: Client, paths: list[str], repeats: int) -> Cost:
    def fetch() -> None:
        for path in paths:
            response = client.get(path)
            assert response.status_code == 200, f"{path} gave {response.status_code}"

    fetch()  # The first loads templates and fills caches.
    with CaptureQueriesContext(connection) as queries:
        fetch()
    # The club's own row is read once a second, by whichever page comes then.
    count, clock = sum('"accounts_club"' not in one["sql"] for one in queries), cpu_seconds()
    gc.collect()
    start = clock()
    for _ in range(repeats):
        fetch()
    return Cost(count, (clock() - start) * 1000 / repeats)


def pages(player_id: str) -> dict[str, list[str]]:
    player = f"/api/v1/players/{player_id}"
    return {
        "lobby": ["/api/v1/lobby"],
        "profile": [player, f"{player}/stats", f"{player}/authority"],
        "history": ["/api/v1/me/games"],
        "rating leaderboard": ["/api/v1/leaderboards/thousand"],
        "Authority leaderboard": ["/api/v1/leaderboards/authority"],
        QUEUE: ["/admin/moderation/case/"],
    }


def console_pages(player_id: str, case_id: str) -> dict[str, list[str]]:
    return {
        "overview": ["/admin/"],
        "report": ["/admin/report/"],
        "closed cases": ["/admin/moderation/case/?show=closed"],
        "a case": [f"/admin/moderation/case/{case_id}/change/"],
        "players": ["/admin/accounts/player/"],
        "players, searched": ["/admin/accounts/player/?q=regul"],
        "a player": [f"/admin/accounts/player/{player_id}/change/"],
        "games": ["/admin/games/game/"],
        "a player's games": [f"/admin/games/game/?q={player_id}"],
        "sanctions": ["/admin/accounts/sanction/"],
        "ledger": ["/admin/accounts/authorityentry/"],
        "audit trail": ["/admin/moderation/auditentry/"],
    }


def measure(games: int, complaints: int, repeats: int) -> list[dict[str, Cost]]:
    from benchmarks.growth_filling import Filling  # Its models need Django set up.

    club, regular, moderator = Filling(), Client(), Client()
    regular.force_login(club.regular)
    moderator.force_login(club.moderator)
    club.grow_to(SMALL, 0)
    club.add_history(FEW_DECIDED)
    club.grow_to(SMALL, FEW_OPEN)
    paths = pages(club.regular.id) | console_pages(club.regular.id, club.open_case().id)

    def costs() -> dict[str, Cost]:
        return {
            name: cost(moderator if page[0].startswith("/admin/") else regular, page, repeats)
            for name, page in paths.items()
        }

    small = costs()
    club.grow_to(games, FEW_OPEN)
    club.add_history(complaints)
    large = costs()
    club.grow_to(games, complaints)
    return [small, large, costs()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--complaints", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=40)
    arguments = parser.parse_args()
    with scratch_club():
        small, large, swamped = measure(arguments.games, arguments.complaints, arguments.repeats)
    print(f"{connection.display_name}: {SMALL} games, then {arguments.games:,}, then swamped")
    is_met = True
    for name, before in small.items():
        later = [large[name], swamped[name]]
        held = later[:1] if name in SUMMARIES else later
        ratio = max(after.milliseconds for after in held) / before.milliseconds
        holds = (
            all(after.queries <= before.queries for after in later) and ratio <= ALLOWED_SLOWDOWN
        )
        is_met &= holds
        queries = " -> ".join(f"{one.queries:2}" for one in (before, *later))
        times = " -> ".join(f"{one.milliseconds:6.1f}" for one in (before, *later))
        print(f"{name:22} {queries} queries  {times} ms  x{ratio:.2f}{'' if holds else '  MISSED'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
