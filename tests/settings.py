"""The club's own settings, in a scratch folder. DATABASE_URL and REDIS_URL choose the back end."""

import atexit
import os
import shutil
import tempfile

os.environ["CLUB_DATA_DIR"] = tempfile.mkdtemp(prefix="cardclub-tests-")
atexit.register(shutil.rmtree, os.environ["CLUB_DATA_DIR"], ignore_errors=True)

from clubsite.settings import *  # noqa: E402, F403
from clubsite.settings import CLUB_DATA_DIR, CLUB_EMBEDDED, DATABASES  # noqa: E402

CLUB_RATE_LIMITS = False
# Argon2 is slow by design. One test, and the running servers, use the real thing.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if CLUB_EMBEDDED:
    # A file, which threads can share; and no waiting for the disk, which the servers' tests cover.
    DATABASES["default"]["TEST"] = {"NAME": str(CLUB_DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
