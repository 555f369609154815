"""The club of docker/compose.yaml without Docker: its commands and its proxy, on loopback, over a
scratch PostgreSQL and Redis. `python -m tests.support.cluster [PORT]` runs it until Ctrl-C."""

import secrets
import shutil
import signal
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

import httpx
import psycopg
import yaml

from tests.support import services
from tests.support.club import MANAGE, QUIET, Club
from tests.support.data import ROOT
from tests.support.waiting import eventually, free_port, is_listening

COMPOSED = yaml.safe_load((ROOT / "docker/compose.yaml").read_text())["services"]
COMMANDS = {name: one["command"] for name, one in COMPOSED.items() if one["image"] == "cardclub"}
WEBS = [name for name, command in COMMANDS.items() if command[0] == "serve"]
WORKERS = [name for name, command in COMMANDS.items() if command[0] == "worker"]
PROXY = ["sh", str(ROOT / "docker/proxy.sh")]
NEEDS = "this needs PostgreSQL, Redis and Caddy: apt-get install postgresql redis-server caddy"
PATIENCE = 180


def is_installed():
    return services.are_installed() and shutil.which("caddy")


def proxy_settings(folder, ports):
    return {
        "PROXY_UPSTREAMS": " ".join(f"127.0.0.1:{port}" for port in ports),
        "PROXY_ADDRESS": "127.0.0.1",
        "PROXY_HTTP_PORT": free_port(),
        "XDG_DATA_HOME": folder,  # Caddy's certificates.
        "XDG_CONFIG_HOME": folder,
    }


class Cluster(Club):
    def __init__(self, folder, port=None, pgbouncer=False, **settings):
        super().__init__(folder, **settings)
        self.has_pgbouncer = pgbouncer
        self._reader = None
        self.http.close()
        self.port = port or self.port
        self.url = f"https://127.0.0.1:{self.port}"
        self.ports = {name: free_port() for name in WEBS}
        self.running = {}
        self.certificate = folder / "caddy/pki/authorities/local/root.crt"
        self.settings |= {
            "CLUB_PUBLIC_URL": self.url,
            "CLUB_SECRET_KEY": secrets.token_hex(32),
            "CLUB_METRICS_TOKEN": secrets.token_hex(16),
            **proxy_settings(folder, self.ports.values()),
        }

    def __enter__(self):
        with ExitStack() as stack:
            self.postgres = stack.enter_context(services.Postgres())
            self.redis = stack.enter_context(services.Redis())
            database = self.postgres
            if self.has_pgbouncer:
                database = stack.enter_context(services.PgBouncer(self.postgres))
            self.settings |= {"DATABASE_URL": database.url, "REDIS_URL": self.redis.url}
            self.direct = stack.enter_context(httpx.Client(timeout=60, trust_env=False))
            stack.callback(self.kill)
            self.start()
            self.tls = ssl.create_default_context(cafile=self.certificate)
            self.http = stack.enter_context(
                httpx.Client(base_url=self.url, verify=self.tls, timeout=60, trust_env=False)
            )
            eventually(self._is_open, PATIENCE, "the proxy")
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def start(self):
        assert self.launch("migrate").wait() == 0, self.log_of("migrate")
        for name in [*WEBS, *WORKERS, "beat"]:
            self.launch(name)
        self.wait_until_well()
        self.launch("proxy")
        eventually(lambda: self._lives("proxy") and is_listening(self.port), PATIENCE, "the proxy")
        eventually(self.certificate.exists, PATIENCE, "the proxy's certificate")

    def launch(self, name, like=None):
        """Starts the service of this name, or another one `like` it."""
        command = PROXY if name == "proxy" else [*MANAGE, *COMMANDS[like or name]]
        if name in WEBS:
            command += ["--host", "127.0.0.1", "--port", str(self.ports[name])]
        if "--pulse" in command:
            command += ["--pulse", str(self.folder / f"{name}.pulse")]
        own = {"CLUB_WARM_UP": "off"} if name in WEBS else {}
        with (self.folder / f"{name}.log").open("a") as log:
            process = subprocess.Popen(command, env=self.environment | own, stdout=log, stderr=log)
        self.processes.append(process)
        self.running[name] = process
        return process

    def stop(self, name, by=signal.SIGTERM):
        """Returns the exit status."""
        process = self.running.pop(name)
        process.send_signal(by)
        return process.wait(PATIENCE)

    def wait_until_well(self, busy=("beat", "clocks", "chores")):
        """Until each web process finds the club whole, and each of `busy` has done more work."""
        since = time.time()
        for name in busy:
            eventually(lambda name=name: self._pulse(name) > since, PATIENCE, f"{name} to work")
        for name in WEBS:
            eventually(lambda name=name: self._is_well(name), PATIENCE, f"{name} to be well")

    def ask(self, web, path, **options):
        """Past the proxy."""
        return self.direct.get(f"http://127.0.0.1:{self.ports[web]}{path}", **options)

    def rows(self, query, *parameters):
        with nullcontext(self._reader) if self._reader else self._connect() as connection:
            return connection.execute(query, parameters).fetchall()

    @contextmanager
    def reading(self):
        """Meanwhile `rows` keeps one connection, so PostgreSQL must stay."""
        with self._connect() as self._reader:
            try:
                yield
            finally:
                self._reader = None

    def log_of(self, name):
        return (self.folder / f"{name}.log").read_text()

    def logs(self):
        return {path.stem: path.read_text() for path in self.folder.glob("*.log")}

    def _connect(self):
        return psycopg.connect(self.postgres.url, autocommit=True)

    def _lives(self, name):
        assert self.running[name].poll() is None, f"{name} has exited:\n{self.log_of(name)}"
        return True

    def _pulse(self, name):
        path = self.folder / f"{name}.pulse"
        return path.stat().st_mtime if self._lives(name) and path.exists() else 0

    def _is_well(self, web):
        with suppress(httpx.TransportError):
            return self._lives(web) and self.ask(web, "/healthz?strict").is_success

    def _is_open(self):
        with suppress(httpx.TransportError):
            return self.http.get("/livez").is_success


def _run(port):
    as_shipped = dict.fromkeys(QUIET, "")
    with (
        tempfile.TemporaryDirectory(prefix="cardclub-cluster-") as folder,
        Cluster(Path(folder), port, **as_shipped) as cluster,
    ):
        print(f"The club is open at {cluster.url} until Ctrl-C, which also deletes its data.")
        print(f"Its certificate is from {cluster.certificate}, and its logs are in {folder}.")
        print("To run a command on it:")
        for name in ("DATABASE_URL", "REDIS_URL", "CLUB_SECRET_KEY", "CLUB_METRICS_TOKEN"):
            print(f"  export {name}={cluster.settings[name]}", flush=True)
        signal.pause()


if __name__ == "__main__":
    if not is_installed():
        sys.exit(NEEDS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _run(int(sys.argv[1]) if sys.argv[1:] else 8443)
