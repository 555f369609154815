from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone

from moderation import suspicions


class Command(BaseCommand):
    help = "Search the recent games for collusion now, as the club does each day, and open cases."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Cases opened: {len(suspicions.search(timezone.now()))}.")
