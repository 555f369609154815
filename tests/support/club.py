"""A running club: real processes, on the back end that the suite was started with."""

import os
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import httpx

from tests.support import timed
from tests.support.callers import Caller
from tests.support.data import ROOT
from tests.support.migrated import (
    address,
    clean_environment,
    execute,
    postgresql_template,
    sqlite_file,
)
from tests.support.services import Redis
from tests.support.waiting import eventually, free_port, is_listening

MANAGE = [sys.executable, str(ROOT / "manage.py")]
EMBEDDED = {"DATABASE_URL": "", "REDIS_URL": ""}
QUIET = {
    "CLUB_RATE_LIMITS": "off",
    "CLUB_BOT_PAUSE_SECONDS": 0,
    "CLUB_DEAL_POOL_SIZE": 0,
    "CLUB_WARM_UP": "off",
}


class Club:
    checks_contract = True
    program = MANAGE
    is_migrated = False

    def __init__(self, folder, **settings):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.settings = QUIET | {"CLUB_DATA_DIR": folder / "data"} | settings
        self.processes = []
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self._cleanup = ExitStack()

    def __enter__(self):
        with ExitStack() as self._cleanup:
            if os.environ.get("DATABASE_URL") and "DATABASE_URL" not in self.settings:
                self.redis = self._cleanup.enter_context(Redis())
                self.settings |= {"DATABASE_URL": self._new_database(), "REDIS_URL": self.redis.url}
            elif self.is_migrated and not self.settings.get("DATABASE_URL"):
                (self.folder / "data").mkdir()
                (self.folder / "data/club.sqlite3").write_bytes(sqlite_file())
            self._cleanup.callback(self.http.close)
            self._cleanup.callback(self.kill)
            self.start()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()
        for line in self.log.read_text().splitlines():
            if "is open at" not in line:
                print(line)  # Shown when a test fails.

    def migrated(self):
        """Begins with a copy of a migrated database, which saves most of the time to start."""
        self.is_migrated = True
        return self

    @property
    def environment(self):
        return clean_environment() | {name: str(value) for name, value in self.settings.items()}

    def start(self):
        self.serve(self.port)
        if self.settings.get("DATABASE_URL"):
            self.spawn("worker", "--beat")
            # Until the first sweep there is an outage, whose end adds events to a test's games.
            eventually(lambda: self.http.get("/healthz").json()["sweep"] == "ok", 120, "the sweep")

    def serve(self, port):
        server = self.spawn("serve", "--port", str(port))
        eventually(lambda: server.poll() is not None or is_listening(port), 120, "the server")
        assert server.poll() is None, self.log.read_text()
        return server

    def spawn(self, *command):
        with self.log.open("a") as log:
            options = {"env": self.environment, "stdout": log, "stderr": log}
            self.processes.append(subprocess.Popen([*self.program, *command], **options))
        return self.processes[-1]

    def kill(self):
        """SIGKILL, for every process of the club."""
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.wait()

    def manage(self, *command, **options):
        options |= {"env": self.environment, "capture_output": True, "text": True}
        return subprocess.run([*self.program, *command], **options)

    def send(self, method, path, body, headers):
        self.http.cookies.clear()
        return self.http.request(method, path, content=body, headers=headers)

    def guest(self):
        return Caller.guest(self)

    def guests(self, count):
        return [self.guest() for _ in range(count)]

    def _new_database(self):
        name = f"club_{uuid4().hex}"
        template = postgresql_template() if self.is_migrated else "template1"
        execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        self._cleanup.callback(execute, f"DROP DATABASE {name} WITH (FORCE)")
        return address(name)


class TimedClub(Club):
    """A club whose time a test can move. The time stays moved, also across a restart."""

    def __init__(self, folder, offset=0.0, **settings):
        super().__init__(folder, PYTHONPATH=ROOT, **settings)
        self._offset, self._file = offset, folder / "offset"
        self._file.write_text(str(offset))
        self.program = [sys.executable, "-m", timed.__name__, str(self._file)]

    def now(self):
        return datetime.now(UTC) + timedelta(seconds=self._offset)

    def move_time(self, by):
        """Returns when every process has the new time. What falls due follows with the sweeps."""
        self._offset += by.total_seconds()
        draft = self._file.with_suffix(".draft")
        draft.write_text(str(self._offset))
        draft.replace(self._file)
        eventually(lambda: all(map(self._has_the_time, self.processes)), what="the new time")

    def _has_the_time(self, process):
        receipt = timed.receipt(self._file, process.pid)
        has_ended = process.poll() is not None
        return has_ended or (receipt.exists() and receipt.read_text() == str(self._offset))


class SharedClubs:
    """The servers that many files use, one of each class. An idle one costs 3% of a core."""

    def __init__(self):
        self._running = {}
        self._cleanup = ExitStack()

    def get(self, kind, folders):
        if kind not in self._running:
            club = self._cleanup.enter_context(kind(folders.mktemp("club")).migrated())
            self._running[kind] = club
        return self._running[kind]

    def close(self):
        clubs, self._running = self._running.values(), {}
        with self._cleanup:
            for club in clubs:
                assert "Traceback" not in club.log.read_text()
