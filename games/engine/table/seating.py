"""Sitting down, getting up, and coming back."""

import hmac
import re

from games.engine.refusals import Conflict, Forbidden, Invalid
from games.engine.shuffle import SEATING, Shuffler
from games.engine.table import endings
from games.engine.table.commands import Ids, Join, SeatBots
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
    if number is None and not is_invited(table.terms, command.invite):
        raise Forbidden("invite_needed")
    if table.status == "finished":
        raise Conflict("game_over")
    if number is None:
        _sit_down(draft, command)
    elif table.seats[number].presence == "left":
        if table.rules.own_boards:
            raise Conflict("board_was_left")
        draft.record("seat_returned", number)


def seat_bots(draft: Draft, command: SeatBots) -> None:
    number = seat_of(draft.table, command.ids)
    if draft.table.status != "waiting":
        raise Conflict("already_started")
    if number != 0:
        raise Forbidden("not_the_host")
    for free in draft.table.free_seats:
        draft.record("seat_taken", free, bot=command.level)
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
        draft.extend(table.rules.withdraw(table.game, number))
    endings.abandon_if_deserted(draft)


def disconnect(draft: Draft, ids: Ids) -> None:
    if (number := _seat_that_is(draft.table, ids, "here")) is not None:
        draft.record("seat_disconnected", number)


def reconnect(draft: Draft, ids: Ids) -> None:
    if (number := _seat_that_is(draft.table, ids, "disconnected")) is not None:
        draft.record("seat_returned", number)


def _seat_that_is(table: Table, ids: Ids, presence: str) -> int | None:
    number = table.seat_of(ids)
    if number is None or table.status == "finished" or table.seats[number].presence != presence:
        return None
    return number


def _sit_down(draft: Draft, command: Join) -> None:
    free = draft.table.free_seats
    if not free:
        raise Conflict("table_full")
    entropy = command.entropy.lower() if draft.table.terms.takes_entropy else ""
    draft.record("seat_taken", free[0], player=command.ids[0], entropy=entropy)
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
