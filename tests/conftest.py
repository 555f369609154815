import gc
import math
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from django.db import connection
from hypothesis import settings as hypothesis_settings

from accounts.models import Club as ClubRow
from tests.support import migrated
from tests.support.club import Club, SharedClubs, TimedClub
from tests.support.in_process import Api

_DATABASES = {"db", "transactional_db"}
_SERVERS = {"club", "timed_club", "start_club"}
_SLOW_FOLDERS = ("browser", "cluster", "whole")

_needs = defaultdict(set)  # The fixtures of each file's tests.
_shared = SharedClubs()

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
gc.set_threshold(5_000)  # As in the server.


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses = {*item.fixturenames, *["db"] * bool(item.get_closest_marker("django_db"))}
        if uses & (_DATABASES | _SERVERS) and not item.get_closest_marker("any_back_end"):
            item.add_marker("back_end")
        _needs[item.path] |= uses
    yield
    items.sort(key=lambda item: _turn(item.path, _needs[item.path]))
    gc.freeze()


def _turn(file, needs):
    """The longest files start first, so that no worker is left alone with one at the end. Those
    that share a server go together, so that it runs no longer than they do."""
    is_slow = file.parent.name in _SLOW_FOLDERS
    if "shared_clubs" in needs:
        return 1 if is_slow else 2
    if is_slow:
        return 0
    return 4 if needs & _DATABASES and not needs & _SERVERS else 3


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        yield
    finally:
        if nextitem is None or "shared_clubs" not in _needs[nextitem.path]:
            _shared.close()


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
def shared_clubs(tmp_path_factory):
    return partial(_shared.get, folders=tmp_path_factory)


@pytest.fixture(scope="module")
def club(shared_clubs):
    """One running server for all the tests that leave it running, and need no setting changed."""
    return shared_clubs(Club)


@pytest.fixture(scope="module")
def timed_club(shared_clubs):
    """Like `club`, for the tests that `move_time` forward. What earlier ones left runs out."""
    return shared_clubs(TimedClub)


@pytest.fixture
def start_club(tmp_path_factory):
    """Starts a server of the test's own, with these settings. It takes a few seconds."""

    def start(timed=False, **settings):
        kind = TimedClub if timed else Club
        return clubs.enter_context(kind(tmp_path_factory.mktemp("club"), **settings).migrated())

    with ExitStack() as clubs:
        yield start


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    """The test database begins as a copy of a migrated one."""
    test = connection.settings_dict["TEST"]
    if connection.vendor == "sqlite":
        Path(test["NAME"]).write_bytes(migrated.sqlite_file())
    else:
        test["TEMPLATE"] = migrated.postgresql_template()


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Or Django would delete SQLite's copy first. Its folder goes at the exit."""
    return connection.vendor == "sqlite"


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
