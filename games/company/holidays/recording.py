"""Keeps each game's log in step with its players' holidays."""

from contextlib import suppress

from django.db import transaction
from django.db.models import F

from accounts import directory
from accounts.models import Player
from clubcore.problems import Conflict, Forbidden
from games.company.holidays import holidays
from games.company.holidays.models import Holiday
from games.engine import moments
from games.engine.table.commands import SetHoliday
from games.log import write
from games.log.commit import Commit
from games.play import admission


def wants(commit: Commit) -> bool:
    return commit.table.terms.pace == "async" and (
        commit.has("game_started", "holiday_ended")
        or (commit.has("seat_returned") and commit.reshapes)
    )


def follow(commit: Commit) -> None:
    """Ends the holiday of who moves, and carries one into a game that is begun or rejoined."""
    table = commit.table
    moved = {event.seat for event in commit.events if event.by == "player"}
    for event in commit.events:
        if event.type == "game_started":
            for person in directory.behind(table.players).values():
                schedule(holidays.current(person))
        elif event.seat is not None and (player_id := table.seats[event.seat].player):
            if event.type == "holiday_ended" and event.seat in moved:
                schedule(holidays.end(directory.find(player_id)))
            elif event.type == "seat_returned" and commit.reshapes:
                schedule(holidays.current(directory.find(player_id)))


def schedule(holiday: Holiday | None) -> None:
    """Has a change recorded after the commit, or by the sweep if this process dies first."""
    if holiday is not None:
        own = Holiday.objects.filter(id=holiday.pk)
        own.update(unrecorded=F("unrecorded") + 1)
        transaction.on_commit(lambda: record_due(holiday.player_id), robust=True)


def record_due(player_id: str | None = None) -> None:
    due = Holiday.objects.filter(unrecorded__gt=0).select_related("player")
    for holiday in due.filter(player=player_id) if player_id else due:
        _record(holiday.player)
        # A change that came meanwhile may have been overwritten here, so it stays to be recorded.
        own = Holiday.objects.filter(id=holiday.pk)
        if not own.filter(unrecorded=holiday.unrecorded, until=holiday.until).update(unrecorded=0):
            own.update(unrecorded=F("unrecorded") + 1)


def _record(player: Player) -> None:
    holiday = holidays.current(player)
    command = SetHoliday(player.ids, moments.from_datetime(holiday.until) if holiday else None)
    seats = admission.unfinished_seats(player).filter(game__pace="async", game__status="playing")
    for game_id in list(seats.values_list("game", flat=True)):
        with suppress(Conflict, Forbidden):  # Its log is damaged.
            write.execute(game_id, command)
