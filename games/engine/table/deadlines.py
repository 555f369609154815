"""When each thing at a table falls due."""

from games.engine.events import Millis
from games.engine.table.state import Table


def turn_start(table: Table, number: int) -> Millis:
    return table.seats[number].moved_at if table.rules.own_boards else table.moved_at


def of_seats(table: Table) -> dict[int, Millis]:
    """The deadline of each person whose clock is running."""
    limit, window = table.terms.move_ms, table.terms.window_ms
    if limit is None or window is None:
        return {}
    if table.status == "waiting":
        return {
            number: max(seat.presence_since + window, seat.extended_until)
            for number, seat in enumerate(table.seats)
            if seat.presence == "disconnected" and table.terms.pace == "live"
        }
    return {
        number: _of_turn(table, number, limit, window)
        for number in table.to_act
        if not table.seats[number].is_played_by_bot
    }


def of_bots(table: Table) -> dict[int, Millis]:
    """When each bot that is to act has paused long enough for people to follow its play."""
    return {
        number: turn_start(table, number) + table.terms.bot_pause_ms
        for number in table.to_act
        if table.seats[number].is_played_by_bot
    }


def of_table(table: Table) -> Millis | None:
    """When the table closes, whatever its seats' own clocks say."""
    if table.status == "playing" and table.terms.pace == "relaxed":
        return table.moved_at + table.terms.idle_ms
    return table.closes_at


def earliest_expiry(table: Table) -> Millis | None:
    return _least([*of_seats(table).values(), of_table(table)])


def earliest(table: Table) -> Millis | None:
    """When the table next needs a timer, for a deadline or for a bot."""
    return _least([earliest_expiry(table), *of_bots(table).values()])


def _least(moments: list[Millis | None]) -> Millis | None:
    return min((moment for moment in moments if moment is not None), default=None)


def _of_turn(table: Table, number: int, limit: Millis, window: Millis) -> Millis:
    seat = table.seats[number]
    normal = turn_start(table, number) + limit
    grace = window if seat.presence == "disconnected" else limit // 3
    capped = min(max(normal, seat.presence_since + grace), normal + window)
    return max(capped, seat.extended_until)
