from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from clubsite.environment import write_durably


class Command(BaseCommand):
    help = "Copy the embedded club, which may be running, to a new folder that can be served."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if not settings.CLUB_EMBEDDED:
            raise CommandError("a club on PostgreSQL is backed up with pg_dump")
        if not (settings.CLUB_DATA_DIR / settings.CLUB_DATABASE_FILE).exists():
            raise CommandError(f"CLUB_DATA_DIR: there is no club in {settings.CLUB_DATA_DIR}")
        try:
            folder.mkdir(mode=0o700, parents=True)
        except OSError as error:
            raise CommandError(f"cannot make the new folder {folder}: {error.strerror}") from None
        write_durably(folder / settings.CLUB_SECRET_KEY_FILE, settings.SECRET_KEY)
        draft = folder.absolute() / "unfinished"  # So that half a backup never looks like one.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(draft)])
        draft.rename(folder / settings.CLUB_DATABASE_FILE)
        self.stdout.write(f"The club is backed up in {folder}")
