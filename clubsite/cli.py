"""The entry point of both `cardclub` and `manage.py`."""

import logging
import os
import secrets
import sys
from pathlib import Path

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import DatabaseError, InterfaceError

from clubcore import problems
from clubsite import environment
from clubsite.operations import data_folder

_INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
    logging.captureWarnings(True)
    try:
        _prepare(sys.argv[1:2])
        execute_from_command_line(sys.argv)
    except environment.BadSetting as error:
        sys.exit(f"cardclub: {error}")
    except (DatabaseError, InterfaceError) as error:
        advice = _advice(error)
        if not advice and not isinstance(error, problems.DATABASE_AWAY):
            raise
        setting = "CLUB_DATA_DIR" if settings.CLUB_EMBEDDED else "DATABASE_URL"
        cause = " ".join(str(error).split())
        sys.exit(f"cardclub: cannot use the database of {setting}: {cause}{advice}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _advice(error: Exception) -> str:
    if problems.is_damaged_file(error):
        return f"; {data_folder.RESTORE}"
    return "; free some space on its disk" if problems.is_disk_full(error) else ""


def _prepare(command: list[str]) -> None:
    if command in (["replay"], ["warm_up"]):
        # They sign nothing and store nothing, so they leave no data folder behind.
        os.environ.setdefault("CLUB_SECRET_KEY", secrets.token_hex())
    elif not settings.configured and not environment.text("DATABASE_URL"):
        environment.prepare_data_dir(environment.data_dir())
        data_folder.ensure_sound(environment.data_dir())
    if not os.access(Path(__file__).parent, os.W_OK):  # Where numba would keep its cache.
        os.environ.setdefault("NUMBA_CACHE_DIR", str(settings.CLUB_DATA_DIR / "compiled"))
