from contextlib import ExitStack

import pytest
from hypothesis import settings as hypothesis_settings

from tests.support.club import Club
from tests.support.in_process import Api

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture
def api(db):
    """For `on_commit` and threads, also mark the test `django_db(transaction=True)`."""
    return Api()


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """One running server for all the tests that leave it running, and need no setting changed."""
    with Club(tmp_path_factory.mktemp("club")) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def start_club(tmp_path_factory):
    """Starts a server of the test's own, with these settings. It takes a few seconds."""
    with ExitStack() as clubs:
        yield lambda **settings: clubs.enter_context(
            Club(tmp_path_factory.mktemp("club"), **settings)
        )
