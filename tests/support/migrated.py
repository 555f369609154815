"""Empty, migrated databases to copy. Migrating takes seconds, so all test processes share one."""

import fcntl
import hashlib
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg

from tests.support.data import ROOT

_FOLDER = ROOT / "build/migrated"
_PACKAGES = ("accounts", "clubcore", "clubsite", "games", "moderation")
_SHAPING = ("migrations/*.py", "models.py", "append_only.py", "settings.py")


def clean_environment():
    ours = ("CLUB_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def execute(statement):
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as connection:
        connection.execute(statement)


def address(database):
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{database}").geturl()


@cache
def sqlite_file():
    """Gives the bytes of the file."""
    _FOLDER.mkdir(parents=True, exist_ok=True)
    kept = _FOLDER / f"{_fingerprint()}.sqlite3"
    with (_FOLDER / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not kept.exists():
            with TemporaryDirectory(dir=_FOLDER) as folder:
                _migrate(folder)
                Path(folder, "club.sqlite3").replace(kept)
    return kept.read_bytes()


@cache
def postgresql_template():
    """Gives the name of the database, which stays on the server of DATABASE_URL."""
    name = f"migrated_{_fingerprint()}"
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as turn:
        turn.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])
        if not turn.execute("SELECT FROM pg_database WHERE datname = %s", [name]).rowcount:
            draft = f"{name}_draft"
            turn.execute(f"DROP DATABASE IF EXISTS {draft}")
            turn.execute(f"CREATE DATABASE {draft}")
            with TemporaryDirectory() as folder:
                _migrate(folder, DATABASE_URL=address(draft), REDIS_URL=os.environ["REDIS_URL"])
            turn.execute(f"ALTER DATABASE {draft} RENAME TO {name}")
    return name


def _fingerprint():
    files = [file for one in _PACKAGES for shape in _SHAPING for file in (ROOT / one).rglob(shape)]
    files.append(ROOT / "requirements.txt")
    return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(files)))).hexdigest()[:16]


def _migrate(folder, **settings):
    environment = clean_environment() | {"CLUB_DATA_DIR": folder} | settings
    command = [sys.executable, ROOT / "manage.py", "migrate", "-v0", "--skip-checks"]
    subprocess.run(command, env=environment, check=True)
