"""The manual's steps, on one club: back up, restore, move to PostgreSQL, dump, restore, upgrade."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest

from tests.support.callers import Caller, ok, seated
from tests.support.club import EMBEDDED, Club
from tests.support.services import Postgres, Redis, postgres_program

pytestmark = [pytest.mark.cluster, pytest.mark.timeout(900)]


class WebOnly(Club):
    def start(self):
        self.serve(self.port)


def folder_in(parent, name):
    (parent / name).mkdir()
    return parent / name


def succeeds(done):
    assert done.returncode == 0, done.stderr


def fails(done, words):
    assert done.returncode == 1
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def sizes(execute, tables):
    return {table: execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}


class Regular:
    """A player with a game under way and a complaint, who is known by a token and by a cookie."""

    def __init__(self, club):
        self.game_id, (me, other) = seated(club.guests(2), "forty_thieves", seats=2, pace="async")
        self.token, self.moves = me.token, 0
        self.cookie = {"Cookie": f"sessionid={me.post('/session').cookies['sessionid']}"}
        ok(me.post("/complaints", game=self.game_id, against=other.id, reason="other"), 201)
        self.play_at(club)

    def play_at(self, club):
        self.moves += 1
        self.last = Caller(club, self.token).move(self.game_id, "draw", id=str(self.moves))["seq"]
        self.seen = self._look_at(club)

    def finds_all_as_it_was(self, club):
        assert self._look_at(club) == self.seen
        resent = Caller(club, self.token).move(self.game_id, "draw", id=str(self.moves))
        assert resent["seq"] == self.last

    def _look_at(self, club):
        paths = ("/me", "/complaints", f"/games/{self.game_id}/events")
        return [ok(Caller(club).get(path, self.cookie)) for path in paths]


def test_a_club_is_backed_up_restored_moved_to_postgresql_and_restored_there(programs, tmp_path):
    backup, home = tmp_path / "backup", tmp_path / "home/data"
    with Postgres(durable=False) as postgres, Redis() as redis:
        production = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with Club(folder_in(tmp_path, "home"), **EMBEDDED).migrated() as club:
            regular = Regular(club)
            succeeds(club.manage("backup", backup))
            fails(club.manage("backup", backup), "File exists")
            mover = Club(folder_in(tmp_path, "mover"), **production)
            fails(mover.manage("import_embedded", home), "set CLUB_SECRET_KEY")
            production["CLUB_SECRET_KEY"] = (home / "secret_key").read_text()
            mover.settings |= production
            fails(mover.manage("import_embedded", home), "still running")

        shutil.rmtree(home)
        shutil.copytree(backup, home)
        with Club(tmp_path / "home", **EMBEDDED) as club:
            regular.finds_all_as_it_was(club)
            regular.play_at(club)

        succeeds(mover.manage("import_embedded", home))
        fails(mover.manage("import_embedded", home), "has players already")
        assert_all_rows_came(home, postgres.url)
        with WebOnly(folder_in(tmp_path, "moved"), **production) as club:
            regular.finds_all_as_it_was(club)
            regular.play_at(club)
            Regular(club)  # New rows get new ids.
            dump = [postgres_program("pg_dump"), "--format=custom", postgres.url]
            dumped = subprocess.run(dump, capture_output=True, check=True).stdout

        production["DATABASE_URL"] = restored(dumped, postgres.url)
        with WebOnly(folder_in(tmp_path, "restored"), **production) as club:
            regular.finds_all_as_it_was(club)
            regular.play_at(club)
            succeeds(club.manage("verify"))
        with psycopg.connect(production["DATABASE_URL"]) as connection:  # noqa: SIM117
            with pytest.raises(psycopg.IntegrityError, match="append-only"):
                connection.execute("DELETE FROM games_event")


def assert_all_rows_came(folder, url):
    with closing(sqlite3.connect(folder / "club.sqlite3")) as old, psycopg.connect(url) as new:
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables = [name for (name,) in old.execute(listed)]
        assert sizes(new.execute, tables) == sizes(old.execute, tables)
        assert all(sizes(new.execute, ["games_event", "moderation_audit"]).values())


def restored(dumped, url):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE restored")
    url = f"{url.rpartition('/')[0]}/restored"
    restore = [postgres_program("pg_restore"), "--single-transaction", "--dbname", url]
    subprocess.run(restore, input=dumped, check=True)
    return url


def test_an_upgrade_migrates_a_club_that_is_in_play(tmp_path):
    """The newer release is this one with a migration more."""
    with Club(tmp_path, **EMBEDDED).migrated() as club:
        regular = Regular(club)
        club.kill()
        (folder_in(tmp_path, "newer") / "__init__.py").touch()
        (tmp_path / "newer/0001_initial.py").write_text(NEWER_MIGRATION)
        (tmp_path / "newer_settings.py").write_text(NEWER_SETTINGS)
        club.settings |= {"PYTHONPATH": tmp_path, "DJANGO_SETTINGS_MODULE": "newer_settings"}
        club.start()
        regular.finds_all_as_it_was(club)
        regular.play_at(club)
    with closing(sqlite3.connect(tmp_path / "data/club.sqlite3")) as database:
        assert database.execute("SELECT novelty FROM games_game").fetchall() == [(7,)]


NEWER_SETTINGS = """
from clubsite.settings import *
MIGRATION_MODULES = {"clubcore": "newer"}
"""
NEWER_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunSQL("ALTER TABLE games_game ADD novelty integer DEFAULT 7")]
"""
