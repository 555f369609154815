import os
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.bots.registry import BOTS


class Command(BaseCommand):
    help = "Compile the bots' searches into their cache, unless they are there already."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--nice", action="store_true", help="give way to other processes")

    def handle(self, *args: Any, nice: bool, **options: Any) -> None:
        if nice and hasattr(os, "nice"):
            os.nice(19)
        for kind, bots in BOTS.items():
            began = time.monotonic()
            bots.warm_up()
            self.stdout.write(f"{kind}: ready in {time.monotonic() - began:.1f} s")
