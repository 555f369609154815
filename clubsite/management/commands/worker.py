from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from celery import signals
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from clubsite import workers
from clubsite.celery import SEARCHES, THREADS, app
from clubsite.operations import database, totals, warming


class Command(BaseCommand):
    help = "Run a Celery worker for a club on PostgreSQL and Redis."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queue", action="append", choices=THREADS, help="default: all")
        parser.add_argument("--threads", type=int, choices=range(1, 65), metavar="1..64")
        parser.add_argument("--beat", action="store_true", help="run beat in this process too")
        parser.add_argument("--pulse", type=Path, help="a file to touch after each task")

    def handle(
        self, *args: Any, queue: list[str], threads: int, beat: bool, pulse: Path, **options: Any
    ) -> None:
        if settings.CLUB_EMBEDDED:
            raise CommandError("without DATABASE_URL and REDIS_URL, `serve` runs Celery itself")
        queues = queue or list(THREADS)
        connection.ensure_connection()
        database.limit_idle_transactions()
        workers.count_waiting_tasks()
        totals.keep_reporting()
        if pulse:
            signals.task_postrun.connect(lambda **_: pulse.touch(), weak=False)
        if beat:
            workers.start_beat_thread()
        if SEARCHES in queues:
            warming.start()
        app.Worker(quiet=True, **workers.worker_options(queues, threads)).start()
        totals.report_for_the_last_time()
