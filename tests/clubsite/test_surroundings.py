"""Damaged folders, odd addresses, and what the club assumes of the software around it."""

import os
import resource
import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing
from datetime import timedelta
from unittest import mock

import httpx
import psycopg
import pytest
from django.db import OperationalError

from clubcore import problems
from clubsite import environment
from clubsite.operations import database
from tests.support import services
from tests.support.callers import ok, refused, seated
from tests.support.club import EMBEDDED, MANAGE, Club, clean_environment
from tests.support.data import need
from tests.support.migrated import sqlite_file
from tests.support.waiting import eventually


def manage(folder, *command, **options):
    given = clean_environment() | {"CLUB_DATA_DIR": str(folder)} | options.pop("env", {})
    return subprocess.run([*MANAGE, *command], env=given, capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "club.sqlite3").write_bytes(sqlite_file())
    assert manage(folder, "migrate").returncode == 0
    with closing(sqlite3.connect(folder / "club.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return folder


@pytest.mark.parametrize(
    ("size", "command", "cause"),
    [
        (0, "serve", "is empty"),
        (50_000, "serve", "cut short"),
        (40_960, "verify", "restore a backup"),
    ],
)
def test_a_database_cut_short_stops_the_start_with_one_line(
    migrated, tmp_path, size, command, cause
):
    folder = shutil.copytree(
        migrated, tmp_path / "data", ignore=shutil.ignore_patterns("*-wal", "*-shm")
    )
    os.truncate(folder / "club.sqlite3", size)
    stopped = manage(folder, command, timeout=60)
    [line] = stopped.stderr.splitlines()
    assert stopped.returncode == 1 and cause in line


def test_a_backup_with_no_room_says_so_and_what_a_killed_one_left_is_no_club(migrated, tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    backup = tmp_path / "backup"
    [line] = manage(migrated, "backup", backup, preexec_fn=little_room).stderr.splitlines()
    assert "free some space" in line and not backup.exists()
    backup.mkdir()
    (backup / "unfinished").write_bytes(b"half")
    assert "backup that was not finished" in manage(backup, "serve", timeout=60).stderr
    assert manage(migrated, "backup", backup).returncode == 0


def test_a_secret_is_written_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    environment.write_durably(tmp_path / "key", "secret")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["secret"]


def test_a_full_disk_is_named_as_the_reason(tmp_path):
    with closing(sqlite3.connect(tmp_path / "small")) as database:
        database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.OperationalError) as full:
            database.execute("CREATE TABLE one (too_many)")
    for cause in (full.value, psycopg.errors.DiskFull()):
        try:
            raise OperationalError from cause
        except OperationalError:
            assert "disk is full" in problems.database_away().detail.en


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Club.example.org/", "https://club.example.org"),
        ("https://club.example.org:443", "https://club.example.org"),
        ("https://клуб.рф", "https://xn--90ard6a.xn--p1ai"),
    ],
)
def test_the_public_url_is_read_as_a_browser_spells_it(monkeypatch, given, origin):
    monkeypatch.setenv("CLUB_PUBLIC_URL", given)
    assert environment.origin("CLUB_PUBLIC_URL") == origin


def test_addresses_mean_what_their_owners_mean():
    assert environment.mail("smtps://host:465")["EMAIL_USE_SSL"]
    assert environment.mail("smtps://host:587")["EMAIL_USE_TLS"]
    database = environment.database("postgres://club:secret@one:5432,two:5433/club")
    assert (database["HOST"], database["PORT"]) == ("one,two", "5432,5433")


def test_celery_checks_a_certificate_and_takes_no_stray_broker(tmp_path):
    asked = "from clubsite.celery import app; c = app.connection(); print(c.hostname, c.ssl)"
    given = {"DATABASE_URL": "postgres://127.0.0.1/club", "REDIS_URL": "rediss://127.0.0.1/0"}
    told = manage(
        tmp_path, "shell", "-c", asked, env=given | {"CELERY_BROKER_URL": "redis://stray/0"}
    )
    assert "127.0.0.1" in told.stdout and "CERT_REQUIRED" in told.stdout, told.stderr


@pytest.mark.any_back_end
def test_serve_raises_the_limit_on_open_files_and_sweeps_on_when_the_clock_goes_back(start_club):
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, usual)
        club = start_club(timed=True, CLUB_LIVE_WINDOW_SECONDS=1, **EMBEDDED)
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
        for _ in range(400):
            stack.enter_context(socket.create_connection(("127.0.0.1", club.port)))
        anna, boris = club.guests(2)
    club.move_time(timedelta(minutes=-10))
    game_id, _ = seated([anna, boris], bots=["novice"], pace="live", move_seconds=10)
    club.move_time(timedelta(seconds=8))
    eventually(lambda: "move_missed" in [e["type"] for e in anna.events(game_id)], what="the clock")


@pytest.mark.any_back_end
def test_two_clubs_on_one_host_keep_each_others_cookies(club, start_club):
    other = start_club(**EMBEDDED)
    with httpx.Client(trust_env=False) as browser:
        guests = [one.guest() for one in (club, other)]
        for guest in guests:
            browser.get(f"{guest.site.url}/api/v1/session")
            ok(browser.post(f"{guest.site.url}/api/v1/session", headers=guest.headers), 201)
        for guest in guests * 2:
            assert ok(browser.get(f"{guest.site.url}/api/v1/session"))["player"]["id"] == guest.id
        shown = {"X-Club-Player": guests[1].id}
        assert (
            refused(browser.get(f"{club.url}/api/v1/me", headers=shown), 409)["rule"]
            == "other_player"
        )


@pytest.mark.cluster
def test_the_club_plays_behind_pgbouncer(tmp_path):
    need(
        services.are_installed() and services.PgBouncer.program,
        "this needs PostgreSQL, Redis and PgBouncer",
    )
    with (
        services.Postgres() as postgres,
        services.Redis() as redis,
        services.PgBouncer(postgres) as bouncer,
    ):
        with Club(tmp_path, DATABASE_URL=bouncer.url, REDIS_URL=redis.url) as club:
            anna = club.guest()
            game_id = anna.create("forty_thieves")["id"]
            with anna.socket(f"/games/{game_id}") as table:
                assert [table.move("draw")["type"] for _ in range(10)] == ["ack"] * 10
            postgres.stop()
            try:  # PgBouncer is still there, and the club must not take it for a busy database.
                for _ in range(2):
                    assert "cannot reach its database" in anna.get("/me").json()["detail"]
            finally:
                postgres.start()
            eventually(lambda: anna.get("/me").status_code == 200)
        assert "Traceback" not in club.log.read_text()


@pytest.mark.cluster
def test_a_long_migration_keeps_its_turn_behind_pgbouncer(settings, monkeypatch):
    need(services.are_installed() and services.PgBouncer.program, "this needs PgBouncer")
    settings.CLUB_EMBEDDED, locks = False, []

    def migrate_slowly(*_, **__):
        time.sleep(3)
        with psycopg.connect(postgres.url) as direct:
            locks.extend(direct.execute("SELECT granted FROM pg_locks WHERE locktype = 'advisory'"))

    with services.Postgres(durable=False) as postgres, services.PgBouncer(postgres, 2) as bouncer:
        behind = mock.Mock(get_connection_params=lambda: {"conninfo": bouncer.url})
        monkeypatch.setattr(database, "connection", behind)
        monkeypatch.setattr(database, "call_command", migrate_slowly)
        database.migrate()
    assert locks == [(True,)]
