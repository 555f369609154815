import pytest

from tests.support.members import register


@pytest.fixture
def anna(api):
    return register(api.stranger, "Анна", email="anna@example.org")
