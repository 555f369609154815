from itertools import count
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log import upkeep
from games.management.stored import ensure_club


class Command(BaseCommand):
    help = "Replay every stored game and compare it with the tables derived from it."

    def handle(self, *args: Any, **options: Any) -> None:
        ensure_club()
        counter = count()
        ids = (id for id, _ in zip(upkeep.each_game_id(), counter, strict=False))
        if faults := list(upkeep.faults(ids)):
            raise CommandError("\n".join([f"faults found: {len(faults)}", *faults]))
        self.stdout.write(f"Games that replay and agree with their derived tables: {next(counter)}")
