"""The servers under load. Those that store anything wait for the disk."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from benchmarks.load.tables import ClubTable, FloorTable, PeerTable, Table
from tests.support import released
from tests.support.club import Club
from tests.support.cluster import PROXY, proxy_settings
from tests.support.services import Postgres, Redis
from tests.support.waiting import eventually, free_port, is_listening

PEER = Path(__file__).with_name("peer")


class Server(NamedTuple):
    urls: list[str]  # One for each web process.
    table: type[Table]
    webs: list[psutil.Process]
    club: Club | None = None

    @property
    def cpu_seconds(self) -> float:
        return float(sum(sum(web.cpu_times()[:2]) for web in self.webs))

    @property
    def memory(self) -> int:
        return int(sum(web.memory_info().rss for web in self.webs))


@contextmanager
def club(
    on_postgres: bool, webs: int = 1, commit: str | None = None, **settings: object
) -> Iterator[Server]:
    """The club as it stands in the working tree, or as it stood at a commit."""
    settings.setdefault("CLUB_LIVE_MOVE_SECONDS", 3_600)  # Tables wait while others are seated.
    with ExitStack() as stack:
        if on_postgres:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            settings |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        running = Club(folder, **settings)
        if commit:
            source = released.check_out(commit, folder / "source")
            running.program = [sys.executable, str(source / "manage.py")]
        stack.enter_context(running)
        ports = [running.port, *(free_port() for _ in range(webs - 1))]
        processes = [running.processes[0], *map(running.serve, ports[1:])]
        urls = [f"http://127.0.0.1:{port}" for port in ports]
        yield Server(urls, ClubTable, [psutil.Process(web.pid) for web in processes], running)


@contextmanager
def proxied(webs: int, commit: str | None = None, **settings: object) -> Iterator[Server]:
    """Behind docker/Caddyfile, with no TLS. The proxy's own CPU is not counted."""
    with club(True, webs, commit, **settings) as server:
        assert server.club is not None
        url, folder = f"http://127.0.0.1:{(port := free_port())}", server.club.folder
        upstreams = [int(one.rpartition(":")[2]) for one in server.urls]
        env = {name: str(value) for name, value in proxy_settings(folder, upstreams).items()}
        command = ["sh", str(folder / "source/docker/proxy.sh")] if commit else PROXY
        with (
            (folder / "proxy.log").open("w") as log,
            _process(command, port, ClubTable, log, CLUB_PUBLIC_URL=url, **env),
        ):
            yield server._replace(urls=[url])


@contextmanager
def peer(on_postgres: bool) -> Iterator[Server]:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=PEER, check=True)
    with ExitStack() as stack:
        database = [stack.enter_context(Postgres()).url] if on_postgres else []
        port = free_port()
        command = ["node", str(PEER / "server.js"), str(port), *database]
        yield stack.enter_context(_process(command, port, PeerTable, NODE_ENV="production"))


@contextmanager
def floor() -> Iterator[Server]:
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "benchmarks.load.floor:application"]
    command += ["--port", str(port), "--log-level", "critical"]
    with (
        Postgres() as postgres,
        _process(command, port, FloorTable, DATABASE_URL=postgres.url) as up,
    ):
        yield up


@contextmanager
def _process(
    command: list[str], port: int, table: type[Table], log: IO[str] | None = None, /, **env: str
) -> Iterator[Server]:
    with subprocess.Popen(command, env=os.environ | env, stderr=log) as process:
        try:
            eventually(lambda: is_listening(port))
            yield Server([f"http://127.0.0.1:{port}"], table, [psutil.Process(process.pid)])
        finally:
            process.kill()


CLUBS = {
    "club-postgres": partial(club, True),
    "club-embedded": partial(club, False),
    "club-two-webs": partial(club, True, webs=2),
}
PROXIED = {"proxied-one-web": partial(proxied, 1), "proxied-two-webs": partial(proxied, 2)}
SERVERS: dict[str, Callable[[], AbstractContextManager[Server]]] = {
    **CLUBS,
    "peer-memory": partial(peer, False),
    "peer-postgres": partial(peer, True),
    "floor": floor,
}
