from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from clubsite import workers
from clubsite.celery import THREADS, app


class Command(BaseCommand):
    help = "Run a Celery worker for a club on PostgreSQL and Redis."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queue", action="append", choices=THREADS, help="default: all")
        parser.add_argument("--threads", type=int)
        parser.add_argument("--beat", action="store_true", help="run beat in this process too")

    def handle(
        self, *args: Any, queue: list[str], threads: int, beat: bool, **options: Any
    ) -> None:
        if settings.CLUB_EMBEDDED:
            raise CommandError("without DATABASE_URL and REDIS_URL, `serve` runs Celery itself")
        if beat:
            workers.start_beat_thread()
        app.Worker(quiet=True, **workers.worker_options(queue or list(THREADS), threads)).start()
