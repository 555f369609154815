"""What finding people costs as a club grows: `python -m benchmarks.people`.

It measures a search among 2,000 members and among 200,000, and a regular's games and head-to-head
after 500 games together and after 5,000, in a scratch database as `benchmarks.growth` does.
"""

import argparse

from django.db import connection
from django.test import Client

from benchmarks.growth import cost, scratch_club

SIZES = ((2_000, 500), (200_000, 5_000))
COMMON = "an"  # So many names begin so that the page is full at both sizes.


def measure(repeats: int) -> None:
    from benchmarks.growth_filling import Filling  # Its models need Django set up.

    club, client = Filling(), Client()
    client.force_login(club.regular)
    player = f"/api/v1/players/{club.regular.id}"
    pages = {
        "search, a full page": f"/api/v1/players?name={COMMON}",
        "search, one found": "/api/v1/players?name=moder",
        "games together": f"{player}/games?with={club.moderator.id}",
        "head-to-head": f"{player}/versus/{club.moderator.id}",
    }
    for members, games in SIZES:
        club.grow_company_to(members, games, COMMON)
        print(f"{connection.display_name}: {members:,} members, {games:,} games together")
        for name, path in pages.items():
            queries, milliseconds = cost(client, [path], repeats)
            print(f"  {name:20} {queries:2} queries {milliseconds:6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=100)
    repeats = parser.parse_args().repeats
    with scratch_club():
        measure(repeats)


if __name__ == "__main__":
    main()
