"""Whether memory grows with the data: `python -m benchmarks.memory {export,verify,spreadsheet}`.

Each is measured in a scratch club, at a size and at ten times that, in a forked process: the
figure is how far its resident memory rose. The club has no logs, so of `verify` it runs what
spans the games: statistics, ratings and standings. It needs Linux.
"""

import argparse
import multiprocessing
import resource
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import connection
from django.test import Client

from benchmarks.growth import scratch_club

USUAL = {"export": 25_000, "verify": 2_000, "spreadsheet": 10_000}  # Games, or complaints.


def download(client: Client, method: str, path: str) -> str:
    response: Any = client.generic(method, path)
    assert response.status_code == 200, response.status_code
    return f"{sum(map(len, response)) / 1e6:.1f} MB sent"


def verify() -> str:
    from games.log import upkeep

    assert list(upkeep.faults([])) == []
    return "no faults"


def rebuild() -> str:
    from games.log import upkeep

    assert list(upkeep.rebuild([])) == []
    return "rebuilt"


def measure(size: int, work: Callable[[], str]) -> None:
    def run() -> None:
        before, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
        told = work()
        rise = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1000
        print(f"{size:7}: {told}, {rise:.0f} MB more, {time.process_time() - began:.1f} s of CPU")

    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]
    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    process.join()
    assert process.exitcode == 0


def main(what: str, usual: int) -> None:
    from benchmarks.growth_filling import Filling

    filling, client = Filling(), Client()
    client.force_login(filling.regular if what == "export" else filling.moderator)
    client.get("/api/v1/me")  # Loads the views.
    for size in (usual, 10 * usual):
        if what == "export":
            filling.grow_company_to(size, size, "")
            measure(size, partial(download, client, "GET", "/api/v1/me/export"))
        elif what == "verify":
            filling.grow_to(size, 0)
            measure(size, rebuild)
            measure(size, verify)
        else:
            filling.grow_to(size // 2, size)
            path = "/admin/moderation/case/export/?show=all"
            measure(size, partial(download, client, "POST", path))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.memory", description=__doc__)
    parser.add_argument("what", choices=USUAL)
    parser.add_argument("--size", type=int, help="the smaller of the two")
    asked = parser.parse_args()
    with scratch_club():
        main(asked.what, asked.size or USUAL[asked.what])
