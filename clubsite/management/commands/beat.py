from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from clubsite import workers


class Command(BaseCommand):
    help = "Run Celery beat for a club on PostgreSQL and Redis. A second one does no harm."

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.CLUB_EMBEDDED:
            raise CommandError("without DATABASE_URL and REDIS_URL, `serve` runs Celery itself")
        workers.run_beat()
