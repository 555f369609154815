"""When each thing at a table falls due."""

import hashlib

from games.engine.events import Millis
from games.engine.table.holidays import postponed
from games.engine.table.state import Table

MISSES_TO_LEAVE = 3
BOT_PAUSES = {"slow": 2, "normal": 1, "fast": 0.4, "instant": 0}  # Times the club's own.
LONGEST_FORCED_WAIT: dict[str, Millis] = {"live": 4_000, "async": 720_000}


def turn_start(table: Table, number: int) -> Millis:
    seat = table.seats[number]
    is_own = table.rules.own_boards or (seat.is_expected and table.terms.pace == "live")
    return seat.moved_at if is_own else table.moved_at


def of_seats(table: Table) -> dict[int, Millis]:
    """The deadline of each person whose clock is running."""
    limit, window = table.terms.move_ms, table.terms.window_ms
    if limit is None or window is None:
        return {}
    if table.status == "waiting":
        return {
            number: max(seat.presence_since + window, seat.extended_until)
            for number, seat in enumerate(table.seats)
            if seat.presence == "disconnected" and _may_lose_waiting_seat(table, number)
        }
    running = {
        number: _of_own_clock(table, number, limit, window)
        for number in table.to_act
        if not table.seats[number].is_played_by_bot and not _is_waited_for(table, number)
    }
    if table.terms.pace == "live" and table.status == "playing":
        for number, seat in enumerate(table.seats):
            if seat.is_expected and not table.waits_for_its_player:
                running[number] = max(seat.presence_since + window, seat.extended_until)
    return running


def of_turn(table: Table, number: int) -> Millis:
    """The last moment for a seat whose clock is running: its own, or the end of the race."""
    deadline = of_seats(table)[number]
    return min(deadline, closing(table) or deadline)


def of_bots(table: Table) -> dict[int, Millis]:
    """When each bot that is to act has paused long enough for people to follow its play."""
    return {
        number: turn_start(table, number) + _bot_pause(table)
        for number in table.to_act
        if table.seats[number].is_played_by_bot
    }


def of_forced_moves(table: Table) -> dict[int, Millis]:
    """When the club moves for each person who has no choice, and wishes that."""
    return {
        number: turn_start(table, number) + _forced_wait(table)
        for number in table.to_act
        if table.forced_move(number)
    }


def of_table(table: Table) -> Millis | None:
    """When the table closes, whatever its seats' own clocks say."""
    return table.moved_at + table.terms.idle_ms if may_idle(table) else closing(table)


def may_idle(table: Table) -> bool:
    return table.waits_for_its_player or (
        table.status == "playing" and table.terms.pace == "relaxed"
    )


def closing(table: Table) -> Millis | None:
    """The end of a table's waiting, or of a race's last stretch, which any holiday holds up."""
    if table.closes_at is None or table.status != "playing":
        return table.closes_at
    since = table.closes_at - (table.terms.last_call_ms or 0)
    return postponed(table.closes_at, since, (h for seat in table.seats for h in seat.holidays))


def earliest_expiry(table: Table) -> Millis | None:
    return _least([*of_seats(table).values(), of_table(table)])


def earliest(table: Table, by_seat: dict[int, Millis] | None = None) -> Millis | None:
    """When the table next needs a timer, for a deadline, a bot or a forced move.

    `by_seat` is what `of_seats` gives, for a caller who has that already.
    """
    by_seat = of_seats(table) if by_seat is None else by_seat
    moves = of_bots(table) | of_forced_moves(table)
    return _least([*by_seat.values(), of_table(table), *moves.values()])


def _least(moments: list[Millis | None]) -> Millis | None:
    return min([moment for moment in moments if moment is not None], default=None)


def _pause(table: Table) -> Millis:
    """The club's pause, or for a person alone with bots the one that they have chosen."""
    people = [seat for seat in table.seats if seat.player]
    share = BOT_PAUSES[people[0].preferences.bot_speed] if len(people) == 1 else 1
    return round(table.terms.bot_pause_ms * share)


def _bot_pause(table: Table) -> Millis:
    if table.is_deserted or table.seats[0].is_relieved:  # Others wait for this table to finish.
        return 0
    last = max(table.seats, key=lambda seat: seat.moved_seq)
    is_brisk = last.bot and len(table.players) == 1 and table.rules.is_bidding(table.game)
    return 0 if is_brisk else _pause(table)


def _forced_wait(table: Table) -> Millis:
    """Among people it varies, by the secret seed, since a quick reply would tell what it was."""
    terms = table.terms
    if len(table.players) == 1 or terms.move_ms is None:
        return _pause(table)
    moved = max(seat.moved_seq for seat in table.seats)
    luck = hashlib.sha256(f"{terms.seed} forced {moved}".encode()).digest()[0] / 255
    return round(min(LONGEST_FORCED_WAIT[terms.pace], terms.move_ms / 2) * (1 + 3 * luck) / 4)


def _may_lose_waiting_seat(table: Table, number: int) -> bool:
    terms = table.terms
    return terms.pace == "live" and (terms.table_version < 2 or not (terms.private or number == 0))


def _is_waited_for(table: Table, number: int) -> bool:
    seat = table.seats[number]
    is_away = seat.presence == "disconnected" or seat.misses >= MISSES_TO_LEAVE
    return is_away and table.waits_for_its_player


def _of_own_clock(table: Table, number: int, limit: Millis, window: Millis) -> Millis:
    seat, start = table.seats[number], turn_start(table, number)
    normal = start + limit
    grace = window if seat.presence == "disconnected" else limit // 3
    deadline = max(normal, seat.presence_since + grace)
    if deadline > normal + window and not table.waits_for_its_player:
        deadline = normal + window
    if seat.holidays:
        deadline = postponed(deadline, start, seat.holidays)
    return max(deadline, seat.extended_until)
