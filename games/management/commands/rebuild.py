from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log import upkeep


class Command(BaseCommand):
    help = "Make the derived tables again from the logs."

    def handle(self, *args: Any, **options: Any) -> None:
        ids = upkeep.game_ids()
        if failures := list(upkeep.rebuild(ids)):
            raise CommandError("\n".join([f"{len(failures)} games were not rebuilt:", *failures]))
        self.stdout.write(f"{len(ids)} games rebuilt.")
