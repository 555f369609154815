"""Scratch PostgreSQL and Redis servers on loopback.

`python -m tests.support.services COMMAND...` runs a command with DATABASE_URL and REDIS_URL set.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.waiting import eventually, free_port, is_listening


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(debian[-1]) if debian else shutil.which(name)


def are_installed():
    return bool(postgres_program("initdb") and shutil.which("redis-server"))


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(lambda: is_listening(self.port), what="Redis")


class PgBouncer(Service):
    """In transaction mode, before a scratch PostgreSQL."""

    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    stop_signal = signal.SIGKILL

    def __init__(self, postgres, idle_seconds=10):
        super().__init__()
        self.idle_seconds = idle_seconds
        self.server = urlsplit(postgres.url)
        self.url = postgres.url.replace(str(postgres.port), str(self.port))

    def start(self):
        with tempfile.NamedTemporaryFile("w") as settings:
            target = f"host=127.0.0.1 port={self.server.port} user={self.server.username}"
            own = [f"listen_port={self.port}", "listen_addr=127.0.0.1", "unix_socket_dir="]
            own += ["auth_type=any", "pool_mode=transaction"]
            # As docs/operations.md asks.
            own += [f"idle_transaction_timeout={self.idle_seconds}"]
            own += ["query_wait_timeout=2", "server_login_retry=1"]
            own += ["max_client_conn=1000", "default_pool_size=40"]
            settings.write("\n".join(["[databases]", f"* = {target}", "[pgbouncer]", *own]))
            settings.flush()
            os.fchmod(settings.fileno(), 0o644)
            user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
            self.process = subprocess.Popen([self.program, "-q", settings.name], user=user)
            eventually(lambda: is_listening(self.port), what="PgBouncer")


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self, durable=True):
        super().__init__()
        self.durable = durable
        self.folder = tempfile.mkdtemp(prefix="cardclub-postgres-")
        self.owner = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.owner["user"] = "postgres"
            shutil.chown(self.folder, "postgres")
        options = ["-U", "club", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"]
        subprocess.run([postgres_program("initdb"), "-D", ".", *options], check=True, **self.owner)

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def url(self):
        return f"postgres://club@127.0.0.1:{self.port}/postgres"

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-N", "200"]
        options += [] if self.durable else ["-F"]
        command = [postgres_program("postgres"), "-D", ".", *options]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self.owner)
        eventually(self._answers, what="PostgreSQL")

    def _answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


if __name__ == "__main__":
    if not are_installed():
        sys.exit("this needs PostgreSQL and Redis: apt-get install postgresql redis-server")
    with Postgres(durable=False) as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | urls).returncode)
