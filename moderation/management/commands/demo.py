from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from games.company.models import Afterword
from games.models import Game
from moderation import demo, moderators
from moderation.models import Case


class Command(BaseCommand):
    help = "Fill a new club with played games, afterwords and cases, to have something to look at."

    def add_arguments(self, parser: ArgumentParser) -> None:
        most = len(demo.EVENINGS)
        parser.add_argument(
            "--games", type=int, default=most, choices=range(1, most + 1), metavar=f"1..{most}"
        )

    def handle(self, *args: Any, games: int, **options: Any) -> None:
        call_command("migrate", verbosity=0, skip_checks=True)
        if Game.objects.exists():
            raise CommandError(
                "this club has games already, and what the demo adds can never be deleted; "
                "point CLUB_DATA_DIR at an empty folder"
            )
        demo.fill(games)
        self.stdout.write(
            f"The club has {Game.objects.count()} games, {Afterword.objects.count()} afterwords "
            f"and {Case.objects.count()} cases."
        )
        if not moderators.holders(moderators.DECIDE):
            self.stdout.write("To see the cases at /admin/, run `make_moderator NAME`.")
