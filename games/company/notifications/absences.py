"""Calls those in whose absence a game began, and tells those who lost a move or a seat."""

from accounts import directory
from games.company.notifications import game_notices
from games.company.notifications.game_notices import CALLS_TO_COME, LOSSES
from games.engine.events import Event
from games.log.commit import Commit


def wants(commit: Commit) -> bool:
    return commit.table.started_at is not None and any(
        _concerns(commit, event) for event in commit.events
    )


def follow(commit: Commit) -> None:
    table = commit.table
    if table.status == "finished":
        game_notices.stop_calling(table.players, table, (*CALLS_TO_COME, *LOSSES))
        return
    for event in commit.events:
        if event.type == "game_started":
            absent = [str(seat.player) for seat in table.seats if seat.is_expected]
            for person in directory.behind(absent).values():
                game_notices.notify(person, "game_started", table)
        elif event.seat is not None and _concerns(commit, event):
            player_id = str(table.seats[event.seat].player)
            if event.type == "seat_returned":
                game_notices.stop_calling([player_id], table, (*CALLS_TO_COME, *LOSSES))
            else:
                kind = "move_missed" if event.type == "move_missed" else "seat_lost"
                game_notices.notify(directory.find(player_id), kind, table, event.seq)


def _concerns(commit: Commit, event: Event) -> bool:
    match event.type:
        case "game_started" | "game_finished":
            return True
        case "move_missed":  # At a live table, the page says so.
            return commit.table.terms.pace == "async"
        case "seat_left":
            return bool(event.data["reason"] != "left")
        case "seat_returned" if commit.before is not None and event.seat is not None:
            seat = commit.before.seats[event.seat]
            return not seat.has_come or seat.presence == "left"
    return False
