from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from clubsite.operations import moving


class Command(BaseCommand):
    help = "Copy a stopped embedded club into the empty PostgreSQL database of DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="its data folder, or a backup of it")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if settings.CLUB_EMBEDDED:
            raise CommandError("set DATABASE_URL and REDIS_URL to where the club is moving")
        try:
            rows = moving.move_in(folder)
        except moving.CannotMove as error:
            raise CommandError(str(error)) from None
        self.stdout.write(f"{rows} rows are now in PostgreSQL. The folder is as it was.")
