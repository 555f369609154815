import os
import sys
import threading
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.bots.registry import BOTS


class Command(BaseCommand):
    help = "Compile the bots' searches into their cache, unless they are there already."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--background", action="store_true", help="give way to others, and end when stdin does"
        )

    def handle(self, *args: Any, background: bool, **options: Any) -> None:
        if background:
            threading.Thread(target=_end_with_stdin, daemon=True).start()
            if hasattr(os, "nice"):
                os.nice(19)
        for kind, bots in BOTS.items():
            began = time.monotonic()
            bots.warm_up()
            self.stdout.write(f"{kind}: ready in {time.monotonic() - began:.1f} s")


def _end_with_stdin() -> None:
    """The pipe closes however the parent dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
