import pytest

from tests.support.members import register


@pytest.fixture(autouse=True)
def quick_hashing(settings):
    """Argon2 is slow by design. One test, and the running servers, use the real thing."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def anna(api):
    return register(api.stranger, "Анна", email="anna@example.org")
