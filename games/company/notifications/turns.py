"""Async games call their players: when the turn comes, and again when its time runs short."""

from contextlib import suppress

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import directory
from accounts.models import Player
from games.company.models import Reminder
from games.company.notifications import digests, game_notices
from games.engine import moments
from games.engine.table import deadlines
from games.engine.table.state import Table
from games.log import read
from games.log.commit import Commit

_A_SWEEP = 500


def wants(commit: Commit) -> bool:
    return commit.table.terms.pace == "async" and commit.table.started_at is not None


def follow(commit: Commit) -> None:
    table = commit.table
    Reminder.objects.filter(game=table.id).delete()
    if table.status == "finished":
        for person in directory.behind(table.players).values():
            game_notices.notify(person, "game_finished", table)
        return
    Reminder.objects.bulk_create(_reminders(table))
    if moved := _moved_for(commit):
        game_notices.stop_calling(moved, table)
    for number in deadlines.of_seats(table):
        is_needed = not (table.forced_move(number) or table.seats[number].holiday_until(table.at))
        if is_needed and _has_come(commit, number):
            person = directory.find(str(table.seats[number].player))
            _call(person, "your_turn", table, deadlines.turn_start(table, number))


def send_reminders() -> None:
    due = Reminder.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for reminder in due[:_A_SWEEP]:
        with transaction.atomic():
            if Reminder.objects.filter(id=reminder.id).delete()[0]:  # Else the move came first.
                with suppress(read.Damaged):
                    person, table = directory.find(reminder.player_id), read.load(reminder.game_id)
                    _call(person, "turn_reminder", table, reminder.turn_start)


def _call(person: Player, kind: str, table: Table, turn_start: int) -> None:
    game_notices.notify(person, kind, table, turn_start)
    digests.schedule(person)


def _moved_for(commit: Commit) -> list[str]:
    """The players whose seats have moved, whoever made the move, or who have left."""
    moved = {e.seat for e in commit.events if e.move is not None or e.type == "seat_left"}
    return [seat.player for n, seat in enumerate(commit.table.seats) if seat.player and n in moved]


def _has_come(commit: Commit, number: int) -> bool:
    """Who has just moved, and is to move again, needs no telling."""
    movers = [event for event in commit.events if event.move is not None]
    if commit.has("game_started") or (commit.before and commit.before.forced_move(number)):
        return True  # The second has not been called, and may just have turned that setting off.
    if commit.table.rules.own_boards:
        return False
    return any(event.seat != number or event.by != "player" for event in movers)


def _reminders(table: Table) -> list[Reminder]:
    ahead = round(settings.CLUB_ASYNC_REMINDER_SECONDS * 1000)
    reminders = []
    for number in deadlines.of_seats(table):
        start = deadlines.turn_start(table, number)
        due = deadlines.of_turn(table, number) - ahead
        if due > start:  # Else the turn is too short to be reminded of.
            reminders.append(
                Reminder(
                    game_id=table.id,
                    player_id=str(table.seats[number].player),
                    turn_start=start,
                    due_at=moments.to_datetime(due),
                )
            )
    return reminders
