from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log import upkeep


class Command(BaseCommand):
    help = "Replay every stored game and compare it with the tables derived from it."

    def handle(self, *args: Any, **options: Any) -> None:
        ids = upkeep.game_ids()
        if faults := list(upkeep.faults(ids)):
            raise CommandError("\n".join([f"{len(faults)} faults:", *faults]))
        self.stdout.write(f"{len(ids)} games replay, and agree with their derived tables.")
