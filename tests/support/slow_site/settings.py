from clubsite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.support.slow_site.urls"
