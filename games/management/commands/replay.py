import json
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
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
        source.add_argument("file", nargs="?", type=Path, help="a record, or a page of records")
        source.add_argument("--game", metavar="ID", help="a game in the club's database")

    def handle(self, *args: Any, file: Path | None, game: str, **options: Any) -> None:
        with _explaining(file):
            content = _content(file) if file else b""
            if file and (page := record.read_page(content)) is not None:
                self._check_page(page, file)
                if not page:
                    return
            else:
                for event in record.read(content) if file else _in_database(game):
                    self.stdout.write(_told(event))
        self.stdout.write("Sound: every move is legal, and every shuffle follows from the seed.")

    def _check_page(self, page: list[Iterator[Event]], file: Path) -> None:
        """Prints a line for each game."""
        for number, events in enumerate(page, start=1):
            with _explaining(file, f"record {number}: "):
                first, *_, last = events
            ending = f"{last.seq} events  {last.data['reason']}"
            self.stdout.write(f"{number:>5}  {first.data['id']}  {first.data['kind']}  {ending}")
        self.stdout.write(f"Records on this page: {len(page)}.")


@contextmanager
def _explaining(file: Path | None, place: str = "") -> Iterator[None]:
    try:
        yield
    except record.Unreadable as error:
        raise CommandError(f"{file}: {place}{error}") from None
    except Unsound as error:
        why = error.why if isinstance(error.why, str) else explain(error.why).en
        raise CommandError(f"{place}unsound at seq {error.seq}: {why}") from None


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(record.MAX_BYTES + 1)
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
        how = {"forced": "forced", "weaker": "by a weaker bot"}.get(
            event.by or "", f"by the {event.by}"
        )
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
