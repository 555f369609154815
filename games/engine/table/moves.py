"""Whose move it is. What the move does is for the game's rules."""

from games.engine.events import Mover
from games.engine.refusals import Conflict, Invalid, NotYourTurn, Stale
from games.engine.table import holidays, seating
from games.engine.table.commands import BotMove, ForcedMove, Move
from games.engine.table.draft import Draft
from games.engine.table.state import Table


def by_player(draft: Draft, command: Move) -> None:
    table = draft.table
    number = seating.seat_of(table, command.ids)
    seat = table.seats[number]
    move = table.rules.read_move(command.text)
    if command.seen is not None and command.seen > table.seq:
        raise Invalid("seen_too_far", seq=table.seq)
    if command.seen is not None and command.seen < seat.moved_seq:
        raise Stale("moved_since", seen=command.seen, moved=seat.moved_seq)
    ensure_to_act(table, number)
    if seat.presence == "disconnected":
        draft.record("seat_returned", number)
    if seat.holidays:
        holidays.end(draft, number)
    make(draft, number, move, "player")


def ensure_to_act(table: Table, number: int) -> None:
    if table.status != "playing":
        raise Conflict("not_started" if table.status == "waiting" else "game_over")
    if table.seats[number].presence == "left":
        raise Conflict("board_was_left" if table.rules.own_boards else "seat_was_left")
    if table.seats[number].is_relieved:
        raise Conflict("overtime")
    if number not in table.to_act:
        raise NotYourTurn("board_is_over" if table.rules.own_boards else "not_your_turn")


def by_bot(draft: Draft, command: BotMove) -> None:
    if awaits_bot(draft.table, command.seat, command.moved_seq):
        make(draft, command.seat, command.move, "weaker" if command.is_weaker else "bot")


def awaits_bot(table: Table, number: int, moved_seq: int) -> bool:
    seat = table.seats[number]
    return number in table.to_act and seat.is_played_by_bot and seat.moved_seq == moved_seq


def forced(draft: Draft, command: ForcedMove) -> None:
    """It is no sign of presence: a seat that is away stays so, and its misses stand."""
    move = draft.table.forced_move(command.seat)
    if move and draft.table.seats[command.seat].moved_seq == command.moved_seq:
        make(draft, command.seat, move, "forced")


def make(draft: Draft, number: int, move: str, by: Mover) -> None:
    table = draft.table
    draft.extend(table.rules.decide(table.game, number, move, table.shuffler), move, by)
