from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from clubsite.operations import old_guests
from games.management.stored import ensure_club

_MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Count the old guests who never played, and with --delete remove them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=90, help="unseen for so long (default: 90)")
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--dry-run", action="store_true", help="only count (the default)")
        choice.add_argument("--delete", action="store_true", help="remove them, for good")

    def handle(self, *args: Any, days: int, delete: bool, **options: Any) -> None:
        if not 1 <= days <= _MOST_DAYS:
            raise CommandError(f"--days: give a number from 1 to {_MOST_DAYS}")
        ensure_club()
        before = timezone.now() - timedelta(days=days)
        if delete:
            self.stdout.write(f"Guests removed: {old_guests.remove(before)}")
        else:
            self.stdout.write(f"Guests that --delete would remove: {len(old_guests.find(before))}")
