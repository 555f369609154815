"""The entry point of both `cardclub` and `manage.py`."""

import logging
import os
import secrets
import sys
from pathlib import Path

from django.conf import settings
from django.core.management import execute_from_command_line

from clubcore.problems import DATABASE_AWAY
from clubsite import environment

_INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
    logging.captureWarnings(True)
    try:
        _prepare(sys.argv[1:2])
        execute_from_command_line(sys.argv)
    except environment.BadSetting as error:
        sys.exit(f"cardclub: {error}")
    except DATABASE_AWAY as error:
        setting = "CLUB_DATA_DIR" if settings.CLUB_EMBEDDED else "DATABASE_URL"
        sys.exit(f"cardclub: cannot use the database of {setting}: {error}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _prepare(command: list[str]) -> None:
    if command in (["replay"], ["warm_up"]):
        # They sign nothing and store nothing, so they leave no data folder behind.
        os.environ.setdefault("CLUB_SECRET_KEY", secrets.token_hex())
    elif settings.CLUB_EMBEDDED:
        environment.prepare_data_dir(settings.CLUB_DATA_DIR)
    if not os.access(Path(__file__).parent, os.W_OK):  # Where numba would keep its cache.
        os.environ.setdefault("NUMBA_CACHE_DIR", str(settings.CLUB_DATA_DIR / "compiled"))
