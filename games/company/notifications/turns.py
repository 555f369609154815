"""Async games call their players: when the turn comes, and again when its time runs short."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import directory, notices
from clubcore import sql
from games.company.models import Reminder
from games.company.notifications import digests, game_notices
from games.engine import moments
from games.engine.table import deadlines
from games.engine.table.state import Table
from games.log import read
from games.log.commit import Commit
from games.play.access import page_of

_A_SWEEP = 500
_DROP_REMINDERS = "DELETE FROM company_reminder WHERE game_id IN ({})"
_ADD_REMINDERS = "INSERT INTO company_reminder (game_id, player_id, turn_start, due_at) VALUES {}"


class _Call(NamedTuple):
    player_id: str  # As the log names them.
    kind: str
    table: Table
    occasion: object = ""


def wants(commit: Commit) -> bool:
    return commit.table.terms.pace == "async" and commit.table.started_at is not None


def follow(*commits: Commit) -> None:
    """Sets the games' reminders anew, and calls whoever's turn has come."""
    sql.change(_DROP_REMINDERS, [commit.table.id for commit in commits])
    playing = [commit for commit in commits if commit.table.status != "finished"]
    if reminders := sql.Rows(row for commit in playing for row in _reminders(commit.table)):
        sql.change(_ADD_REMINDERS, reminders)
    moved = [(id, page_of(commit.table.id)) for commit in playing for id in _moved_for(commit)]
    calls = [call for commit in commits for call in _calls(commit)]
    people = directory.addressees([id for id, _ in moved] + [call.player_id for call in calls])
    answered = [(people[id].id, page) for id, page in moved if id in people]
    notices.outdate_all(answered, game_notices.CALLS_TO_MOVE)
    _send(calls, people)


def send_reminders() -> None:
    due = Reminder.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for reminder in due[:_A_SWEEP]:
        with transaction.atomic():
            if Reminder.objects.filter(id=reminder.id).delete()[0]:  # Else the move came first.
                with suppress(read.Damaged):
                    table = read.load(reminder.game_id)
                    call = _Call(reminder.player_id, "turn_reminder", table, reminder.turn_start)
                    _send([call], directory.addressees([reminder.player_id]))


def _calls(commit: Commit) -> list[_Call]:
    table = commit.table
    if table.status == "finished":
        return [_Call(id, "game_finished", table) for id in table.players]
    calls = []
    for number in deadlines.of_seats(table):
        seat = table.seats[number]
        is_needed = not (table.forced_move(number) or seat.holiday_until(table.at))
        if is_needed and _has_come(commit, number):
            start = deadlines.turn_start(table, number)
            calls.append(_Call(str(seat.player), "your_turn", table, start))
    return calls


def _send(calls: list[_Call], people: dict[str, directory.Addressee]) -> None:
    told = [(people[call.player_id], call) for call in calls if call.player_id in people]
    game_notices.send_all([game_notices.draft(person.id, *call[1:]) for person, call in told])
    to_move = (person for person, call in told if call.kind in game_notices.CALLS_TO_MOVE)
    digests.schedule_all({person.id for person in to_move if person.is_mailed_turns})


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


def _reminders(table: Table) -> Iterator[tuple[object, ...]]:
    ahead = round(settings.CLUB_ASYNC_REMINDER_SECONDS * 1000)
    for number in deadlines.of_seats(table):
        start = deadlines.turn_start(table, number)
        due = deadlines.of_turn(table, number) - ahead
        if due > start:  # Else the turn is too short to be reminded of.
            yield table.id, table.seats[number].player, start, sql.moment(moments.to_datetime(due))
