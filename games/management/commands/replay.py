import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import record
from games.engine.audit import Unsound, audited
from games.engine.events import Event
from games.kinds.refusals import explain
from games.log import read
from games.management.stored import ensure_club


class Command(BaseCommand):
    help = "Print a game move by move, and check every move and shuffle. A file needs no database."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("file", nargs="?", type=Path, help="a record")
        source.add_argument("--game", metavar="ID", help="a game in the club's database")

    def handle(self, *args: Any, file: Path | None, game: str, **options: Any) -> None:
        try:
            for event in _in_file(file) if file else _in_database(game):
                self.stdout.write(_told(event))
        except record.Unreadable as error:
            raise CommandError(f"{file}: {error}") from None
        except Unsound as error:
            why = error.why if isinstance(error.why, str) else explain(error.why).en
            raise CommandError(f"unsound at seq {error.seq}: {why}") from None
        self.stdout.write("Sound: every move is legal, and every shuffle follows from the seed.")


def _in_file(path: Path) -> Iterator[Event]:
    try:
        with path.open("rb") as file:
            return record.read(file.read(record.MAX_BYTES + 1))
    except OSError as error:
        raise record.Unreadable(error.strerror) from None


def _in_database(game_id: str) -> Iterator[Event]:
    ensure_club()
    if not (events := read.events(game_id)):
        raise CommandError(f"there is no game {game_id}")
    return audited(events)


def _told(event: Event) -> str:
    who = "" if event.seat is None else f"seat {event.seat}"
    if event.move:
        how = "forced" if event.by == "forced" else f"by the {event.by}"
        what = event.move if event.by == "player" else f"{event.move}  ({how})"
    else:
        details = (
            f"{name}={_brief(value)}"
            for name, value in sorted(event.data.items())
            if value is not None
        )
        what = f"{event.type.replace('_', ' ')}  {' '.join(details)}"
    return f"{event.seq:>5}  {who:<6}  {what}".rstrip()


def _brief(value: object) -> str:
    return json.dumps(value, separators=(" ", ":"), sort_keys=True).replace('"', "")
