"""Sitting down, getting up, and coming back."""

import hmac
import re

from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.shuffle import SEATING, Shuffler
from games.engine.table import endings, holidays
from games.engine.table.commands import Ids, Join, Remove, SeatBots, SetPreferences
from games.engine.table.draft import Draft
from games.engine.table.state import Table, Terms

_ENTROPY = re.compile("[0-9a-fA-F]{0,64}")


def seat_of(table: Table, ids: Ids) -> int:
    number = table.seat_of(ids)
    if number is None:
        raise Forbidden("not_seated")
    return number


def is_invited(terms: Terms, invite: str | None) -> bool:
    if terms.invite is None:
        return True
    return hmac.compare_digest(terms.invite.encode(), (invite or "").encode())


def check_entropy(entropy: str) -> None:
    if not _ENTROPY.fullmatch(entropy):
        raise Invalid("entropy_not_hex")


def join(draft: Draft, command: Join) -> None:
    table = draft.table
    check_entropy(command.entropy)
    number = table.seat_of(command.ids)
    was_invited = any(id in command.ids for id in table.terms.invited or ())
    if number is None and not was_invited and not is_invited(table.terms, command.invite):
        raise Forbidden("invite_needed")
    if table.status == "finished":
        raise Conflict("game_over")
    if number is None:
        _sit_down(draft, command)
    elif table.seats[number].presence == "left":
        if table.rules.own_boards:
            raise Conflict("board_was_left")
        draft.record("seat_returned", number)
    elif table.seats[number].is_expected:
        draft.record("seat_returned", number)


def decline(draft: Draft, ids: Ids) -> None:
    """Frees the seat that is kept for a player. Declining again records nothing."""
    table = draft.table
    if not any(id in ids for id in table.terms.invited or ()):
        raise Forbidden("not_invited")
    if table.seat_of(ids) is not None:
        raise Conflict("accepted_already")
    if kept := table.kept_for(ids):
        draft.record("seat_released", player=kept, reason="declined")


def remove(draft: Draft, command: Remove) -> None:
    table = draft.table
    _ensure_host(table, command.ids, "only_the_host_removes")
    number = table.seat_of(command.removed)
    if number == 0:
        raise Invalid("host_is_not_removed")
    if number is not None:
        vacate(draft, number, "removed")
    elif kept := table.kept_for(command.removed):
        draft.record("seat_released", player=kept, reason="removed")
    elif not any(id in command.removed for id in table.barred):
        raise Conflict("not_at_this_table")


def seat_bots(draft: Draft, command: SeatBots) -> None:
    _ensure_host(draft.table, command.ids, "not_the_host")
    for free in draft.table.free_seats:
        draft.record("seat_taken", free, bot=command.level)
    _start(draft)


def start_bots_alone(draft: Draft) -> None:
    if draft.table.status == "waiting" and all(seat.bot for seat in draft.table.seats):
        _start(draft)


def leave(draft: Draft, ids: Ids) -> None:
    table = draft.table
    number = seat_of(table, ids)
    if table.status == "finished":
        raise Conflict("game_over")
    has_played_out = (
        table.status == "playing" and table.rules.own_boards and number not in table.to_act
    )
    if table.seats[number].presence != "left" and not has_played_out:
        vacate(draft, number, "left")


def vacate(draft: Draft, number: int, reason: str) -> None:
    table = draft.table
    if table.status == "waiting":
        draft.record("seat_freed", number, reason=reason)
    else:
        draft.record("seat_left", number, reason=reason)
        holidays.end(draft, number)
        draft.extend(table.rules.withdraw(table.game, number))
    endings.abandon_if_deserted(draft)


def disconnect(draft: Draft, ids: Ids) -> None:
    if (number := _seat_that_is(draft.table, ids, "here")) is not None:
        draft.record("seat_disconnected", number)


def reconnect(draft: Draft, ids: Ids) -> None:
    """Notes a return. Who was replaced before they ever came gets their seat back by coming."""
    if is_away(draft.table, ids):
        draft.record("seat_returned", draft.table.seat_of(ids))


def is_away(table: Table, ids: Ids) -> bool:
    """Whether this player's coming would be a return."""
    return _seat_that_is(table, ids, "disconnected") is not None or awaits(table, ids)


def awaits(table: Table, ids: Ids) -> bool:
    """Whether the game began in this player's absence, and they can still come to it."""
    number = table.seat_of(ids)
    if number is None or table.status != "playing" or table.seats[number].has_come:
        return False
    return table.seats[number].is_expected or not table.rules.own_boards


def _ensure_host(table: Table, ids: Ids, rule: str) -> None:
    number = seat_of(table, ids)
    if table.status != "waiting":
        raise Conflict("already_started")
    if number != 0:
        raise Forbidden(rule)


def _seat_that_is(table: Table, ids: Ids, presence: str) -> int | None:
    number = table.seat_of(ids)
    if number is None or table.status == "finished" or table.seats[number].presence != presence:
        return None
    return number


def set_preferences(draft: Draft, command: SetPreferences) -> None:
    table = draft.table
    number = seat_of(table, command.ids)
    if table.status != "finished" and table.seats[number].preferences != command.preferences:
        draft.record("preferences_changed", number, **command.preferences.departures())


def _sit_down(draft: Draft, command: Join) -> None:
    table, free = draft.table, draft.table.free_seats
    if not free:
        raise Conflict("table_full")
    if any(id in command.ids for id in table.barred):
        raise Forbidden("removed_by_host")
    kept = table.kept_for(command.ids)
    if kept is None and not table.has_open_seat:
        raise Forbidden("seats_are_kept")
    entropy = command.entropy.lower() if table.terms.takes_entropy else ""
    more = ({"away": True} if command.away else {}) | command.preferences.departures()
    # A merged guest sits under the id that was invited, which is how its seat is known.
    draft.record("seat_taken", free[0], player=kept or command.ids[0], entropy=entropy, **more)
    if len(free) == 1:
        _start(draft)


def _start(draft: Draft) -> None:
    terms, seats = draft.table.terms, draft.table.seats
    entropy = [seat.entropy for seat in seats if seat.entropy]
    order = list(range(terms.seats))
    if not terms.practice:
        order = Shuffler(terms.seed, tuple(entropy)).shuffled(order, SEATING)
    draft.record("game_started", order=order, entropy=entropy)
    table = draft.table
    draft.extend(table.rules.begin(table.game, table.shuffler))
