from typing import Any

from django.core.management import BaseCommand, CommandError

from games.log import upkeep
from games.management.stored import ensure_club


class Command(BaseCommand):
    help = "Make the derived tables again from the logs."

    def handle(self, *args: Any, **options: Any) -> None:
        ensure_club()
        ids = upkeep.game_ids()
        if failures := list(upkeep.rebuild(ids)):
            raise CommandError("\n".join([f"games not rebuilt: {len(failures)}", *failures]))
        self.stdout.write(f"Games rebuilt: {len(ids)}")
