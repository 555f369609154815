import os
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import OperationalError, connection

from clubsite.environment import write_durably
from clubsite.operations.data_folder import UNFINISHED, is_unfinished_backup


class Command(BaseCommand):
    help = "Copy the embedded club, which may be running, to a new folder that can be served."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if not settings.CLUB_EMBEDDED:
            raise CommandError("a club on PostgreSQL is backed up with pg_dump")
        if not (settings.CLUB_DATA_DIR / settings.CLUB_DATABASE_FILE).exists():
            raise CommandError(f"CLUB_DATA_DIR: there is no club in {settings.CLUB_DATA_DIR}")
        connection.ensure_connection()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=is_unfinished_backup(folder))
        except OSError as error:
            raise CommandError(f"cannot make the new folder {folder}: {error.strerror}") from None
        try:
            _fill(folder)
        except (OSError, OperationalError) as error:
            with suppress(OSError):
                _clear(folder)
                (folder / UNFINISHED).unlink(missing_ok=True)
                folder.rmdir()
            advice = "free some space there, or choose another disk"
            raise CommandError(f"cannot write the backup in {folder} ({error}): {advice}") from None
        self.stdout.write(f"The club is backed up in {folder}")


def _fill(folder: Path) -> None:
    draft = folder.absolute() / UNFINISHED
    draft.write_bytes(b"")  # First, so that half a backup never looks like one.
    _clear(folder)
    write_durably(folder / settings.CLUB_SECRET_KEY_FILE, settings.SECRET_KEY)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(draft)])
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.rename(folder / settings.CLUB_DATABASE_FILE)


def _clear(folder: Path) -> None:
    """Removes what an earlier try left beside its draft."""
    for name in (settings.CLUB_SECRET_KEY_FILE, f"{UNFINISHED}-journal"):
        (folder / name).unlink(missing_ok=True)
