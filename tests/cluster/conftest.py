import os

import pytest

from tests.support import cluster


@pytest.fixture(scope="session")
def programs():
    if not cluster.is_installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(cluster.NEEDS)
