import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from celery import signals
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from clubsite import workers


class Command(BaseCommand):
    help = "Run Celery beat for a club on PostgreSQL and Redis. A second one does no harm."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--pulse", type=Path, help="a file to touch after each task sent")

    def handle(self, *args: Any, pulse: Path, **options: Any) -> None:
        if settings.CLUB_EMBEDDED:
            raise CommandError("without DATABASE_URL and REDIS_URL, `serve` runs Celery itself")
        if pulse:
            signals.after_task_publish.connect(lambda **_: pulse.touch(), weak=False)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        workers.run_beat()
