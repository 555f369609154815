from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import Group

from moderation import roles
from tests.support.moderation import Staff, finished_race


@pytest.fixture
def groups(db):
    """A test that commits ends by emptying every table, those that migrations filled too."""
    if not Group.objects.exists():
        import_module("moderation.migrations.0002_groups").make_groups(apps, None)
        import_module("moderation.migrations.0003_own_club").let_seniors_set_the_club_up(apps, None)


@pytest.fixture
def staff(api, groups):
    return lambda name, *role, **fields: Staff(api, name, *role, **fields)


@pytest.fixture
def moderator(staff):
    return staff("Mona")


@pytest.fixture
def senior(staff):
    return staff("Sergei", roles.SENIOR)


@pytest.fixture
def superuser(staff):
    return staff("Root", roles.NONE, is_superuser=True)


@pytest.fixture
def evening(api, settings):
    """A finished game of three guests, which gave them points."""
    settings.CLUB_POINTS_MIN_MOVES = 1
    return finished_race(api.guests(3))
