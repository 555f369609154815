"""What happens at a deadline, and after an outage."""

from games.engine import moments
from games.engine.events import Millis
from games.engine.table import deadlines, endings, moves, seating
from games.engine.table.commands import Expire
from games.engine.table.deadlines import MISSES_TO_LEAVE
from games.engine.table.draft import Draft

LONGEST_OUTAGE_GRACE: Millis = 3_600_000


def expire(draft: Draft, command: Expire) -> None:
    closing = deadlines.of_table(draft.table)
    by_seat = deadlines.of_seats(draft.table)
    overdue = [number for number, deadline in by_seat.items() if deadline <= draft.now]
    if closing is not None and closing <= draft.now:
        _close(draft)
    elif overdue:
        _time_out(draft, min(overdue, key=by_seat.__getitem__), command)


def resume(draft: Draft, up_since: Millis) -> None:
    """Once for each outage, leave every clock that ran through it at least the window."""
    table = draft.table
    if table.terms.window_ms is None:
        return
    grace = min(table.terms.window_ms, LONGEST_OUTAGE_GRACE)
    short: list[int | None] = [
        number
        for number, deadline in deadlines.of_seats(table).items()
        if deadlines.turn_start(table, number) < up_since and deadline < up_since + grace
    ]
    closing = deadlines.closing(table)
    if table.created_at < up_since and closing and closing < up_since + grace:
        short.append(None)
    until = moments.to_text(max(draft.now, up_since) + grace)
    for clock in short:
        draft.record("clock_resumed", clock, until=until, up_since=moments.to_text(up_since))


def _close(draft: Draft) -> None:
    table = draft.table
    if table.status == "waiting":
        endings.cut_short(draft, "expired")
    elif deadlines.may_idle(table):
        endings.cut_short(draft, "abandoned")
    else:
        draft.record("time_ran_out")
        for number in table.to_act:
            draft.extend(table.rules.withdraw(draft.table.game, number))


def _time_out(draft: Draft, number: int, command: Expire) -> None:
    seat = draft.table.seats[number]
    if seat.presence == "disconnected":
        seating.vacate(draft, number, "disconnected" if seat.has_come else "absent")
        return
    draft.record("move_missed", number)
    if seat.misses + 1 >= MISSES_TO_LEAVE and not draft.table.waits_for_its_player:
        seating.vacate(draft, number, "missed")
    if draft.table.status == "playing" and not draft.table.rules.own_boards:
        moves.make(draft, number, command.stand_in(draft.table, number), "clock")
