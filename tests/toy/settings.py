from clubsite.settings import *  # noqa: F403
from clubsite.settings import INSTALLED_APPS

INSTALLED_APPS.insert(0, "tests.toy")
