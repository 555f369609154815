import math
from contextlib import ExitStack

import pytest
from django.db import connection
from hypothesis import settings as hypothesis_settings

from accounts.models import Club as ClubRow
from tests.support.club import Club, TimedClub
from tests.support.in_process import Api

# They start first, so that no worker is left alone with a long file at the end.
SLOW_FOLDERS = ("browser", "cluster", "whole")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses = {"db", "transactional_db", "club", "timed_club", "start_club"} & set(
            item.fixturenames
        )
        if uses or item.get_closest_marker("django_db"):
            item.add_marker("back_end")
    yield
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


@pytest.fixture(autouse=True)
def own_club(monkeypatch):
    """Each test begins in the default club, which stays known until the test changes it."""
    monkeypatch.setattr("accounts.club.FRESH_SECONDS", math.inf)
    monkeypatch.setattr("accounts.club._known", (ClubRow(id=1), 0))


@pytest.fixture
def api(db):
    """For `on_commit` and threads, also mark the test `django_db(transaction=True)`."""
    api = Api()
    yield api
    api.restore_time()


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """One running server for all the tests that leave it running, and need no setting changed."""
    with Club(tmp_path_factory.mktemp("club")).migrated() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def timed_club(tmp_path_factory):
    """Like `club`, for the tests that `move_time` forward. What earlier ones left runs out."""
    with TimedClub(tmp_path_factory.mktemp("club")).migrated() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def start_club(tmp_path_factory):
    """Starts a server of the test's own, with these settings. It takes a few seconds."""

    def start(timed=False, **settings):
        kind = TimedClub if timed else Club
        return clubs.enter_context(kind(tmp_path_factory.mktemp("club"), **settings).migrated())

    with ExitStack() as clubs:
        yield start


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Between tests Django empties SQLite with DELETE, which the append-only tables refuse."""
    if connection.vendor != "sqlite":
        return
    flush = type(connection.ops).execute_sql_flush

    def flush_past_the_triggers(operations, statements):
        with operations.connection.cursor() as cursor:
            cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
            triggers = cursor.fetchall()
        dropping = [f'DROP TRIGGER "{name}"' for name, _ in triggers]
        flush(operations, [*dropping, *statements, *(sql for _, sql in triggers)])

    type(connection.ops).execute_sql_flush = flush_past_the_triggers
