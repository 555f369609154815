"""An evening at the club, with each crowd of visitors beside it in turn. Rate limits are on."""

import asyncio
import sys
import time
from argparse import Namespace
from contextlib import suppress

import psutil

from benchmarks.load.bystanders import Bystanders, Felt
from benchmarks.load.crowd import percentile
from benchmarks.load.people import BEHIND_A_PROXY, Person, new_session, spelled_statuses
from benchmarks.load.servers import CLUBS, Server
from benchmarks.load.visitors import CROWDS, Visitors

QUIET_SECONDS = 4  # Before each crowd. Together they are the quiet figure.
_AS_SHIPPED = {"CLUB_RATE_LIMITS": "on", "CLUB_BOT_PAUSE_SECONDS": 0.9}
_ROUTES_NEEDED = {
    "talk": "/talk-phrases",
    "search": "/players?name=vi",
    "bulk-records": "/bots",
    "tour": "/tournaments",
}


async def evening(asked: Namespace) -> None:
    for name in asked.servers or ["club-postgres", "club-embedded"]:
        for commit in [None, asked.beside] if asked.beside else [None]:
            with CLUBS[name](commit=commit, **BEHIND_A_PROXY) as server:
                print(f"{name}@{commit}" if commit else name, flush=True)
                await _spend(server, asked)


async def _spend(server: Server, asked: Namespace) -> None:
    async with new_session(server.urls[0]) as http:
        lacking = {
            crowd
            for crowd, path in _ROUTES_NEEDED.items()
            if (await Person(http).call("GET", path)).status == 404
        }
        crowds = [crowd for crowd in asked.crowds or CROWDS if crowd not in lacking]
        visitors = Visitors(http, server.urls[0])
        await visitors.prepare()
        if "tour" in crowds:
            await visitors.announce_a_tournament()
        server = _restarted_as_shipped(server)
        await asyncio.sleep(0.1)  # The session sees that its connections have gone.
        people = Bystanders(server, http)
        try:
            await people.gather(asked.tables or 100, can_talk="talk" not in lacking)
            await _watch(people, 8)
            quiet, rows = Felt(), []
            for crowd in crowds:
                people.felt = quiet
                await _watch(people, QUIET_SECONDS)
                rows.append(await _beside(people, visitors, crowd, asked.seconds or 10))
        finally:
            await people.leave()
    _report(quiet, rows)


def _restarted_as_shipped(server: Server) -> Server:
    assert server.club is not None
    server.club.kill()
    server.club.settings |= _AS_SHIPPED
    server.club.start()
    return server._replace(webs=[psutil.Process(server.club.processes[0].pid)])


async def _beside(
    people: Bystanders, visitors: Visitors, crowd: str, seconds: float
) -> tuple[str, Felt, int, str]:
    print(f"beside {crowd}", file=sys.stderr)
    people.felt = felt = Felt()
    visitors.statuses.clear()
    memory = people.server.memory
    coming = asyncio.ensure_future(CROWDS[crowd](visitors))
    await _watch(people, seconds)
    coming.cancel()
    with suppress(asyncio.CancelledError):
        await coming
    await _settle(people)
    return crowd, felt, felt.most_memory - memory, spelled_statuses(visitors.statuses)


async def _watch(people: Bystanders, seconds: float) -> None:
    stopped, _ = await asyncio.wait(people.tasks, timeout=seconds, return_when="FIRST_COMPLETED")
    for task in stopped:
        task.result()


async def _settle(people: Bystanders) -> None:
    """Waits until the server has worked off what the crowd left, which counts as the crowd's."""
    until = time.monotonic() + 120
    while time.monotonic() < until:
        cpu = people.server.cpu_seconds
        await _watch(people, 1)
        if people.server.cpu_seconds - cpu < 0.5 and people.longest_wait < 0.5:
            return


def _report(quiet: Felt, rows: list[tuple[str, Felt, int, str]]) -> None:
    print(
        f"{'beside':13} {'live move: median':>17} {'p99':>7} {'× quiet':>7} {'REST p99':>8}"
        f" {'lobby':>7} {'refused':>7} {'outages':>7} {'+MB':>4}  the crowd's answers"
    )
    usual = percentile(quiet.live_moves, 0.99)
    for crowd, felt, growth, answers in [("nobody", quiet, 0, ""), *rows]:
        median, p99 = (percentile(felt.live_moves, share) for share in (0.5, 0.99))
        print(
            f"{crowd:13} {1000 * median:14.1f} ms {1000 * p99:4.0f} ms {p99 / usual:7.1f}"
            f" {1000 * percentile(felt.rest_moves, 0.99):5.0f} ms {1000 * max(felt.lobby):4.0f} ms"
            f" {felt.refusals.total():7} {felt.outages:7} {growth / 1e6:4.0f}  {answers}",
            flush=True,
        )
