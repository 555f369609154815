"""The entry point of both `cardclub` and `manage.py`."""

import os
import secrets
import sys

from django.conf import settings
from django.core.management import execute_from_command_line

from clubsite.environment import BadSetting, prepare_data_dir


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
    try:
        if sys.argv[1:2] == ["replay"]:
            # It signs nothing and writes nothing, so it leaves no data folder behind.
            os.environ.setdefault("CLUB_SECRET_KEY", secrets.token_hex())
        elif settings.CLUB_EMBEDDED:
            prepare_data_dir(settings.CLUB_DATA_DIR)
        execute_from_command_line(sys.argv)
    except BadSetting as error:
        sys.exit(f"cardclub: {error}")
