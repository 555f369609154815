"""The table's decider: a command and the time go in, and events come out or it refuses."""

from games.engine.events import Event, Millis
from games.engine.table import clocks, commands, endings, holidays, moves, seating
from games.engine.table.draft import Draft
from games.engine.table.evolve import created
from games.engine.table.state import ORGANISED_TERMS, ORGANISED_VERSION, Table, Terms


def create(terms: Terms, host: commands.Seating, now: Millis, *others: commands.Join) -> Draft:
    """Sets a table and seats its host, and at once any others that the club has chosen."""
    data = terms._asdict()
    if terms.table_version < ORGANISED_VERSION:
        data = {name: data[name] for name in data if name not in ORGANISED_TERMS}
    first = Event("game_created", None, data, seq=1, at=now)
    draft = Draft(created(first), now)
    draft.events.append(first)
    for command in (host, *others):
        step = decide(draft.table, command, now)
        draft.table = step.table
        draft.events += step.events
    return draft


def decide(table: Table, command: commands.Command, now: Millis) -> Draft:
    """No events means that there is nothing to do, as for a timer whose turn has passed."""
    draft = Draft(table, now)
    match command:
        case commands.Move():
            moves.by_player(draft, command)
        case commands.BotMove():
            moves.by_bot(draft, command)
        case commands.ForcedMove():
            moves.forced(draft, command)
        case commands.SetPreferences():
            seating.set_preferences(draft, command)
        case commands.SetHoliday():
            holidays.set_until(draft, seating.seat_of(table, command.ids), command.until)
        case commands.Expire():
            clocks.expire(draft, command)
        case commands.Resume():
            clocks.resume(draft, command.up_since)
        case _:
            _seat(draft, command)
    # These never end a game, so they replay alike on their own and as the start of a move.
    if draft.events and draft.events[-1].type not in ("seat_returned", "holiday_ended"):
        endings.conclude(draft)
    return draft


def _seat(draft: Draft, command: commands.Seating) -> None:
    match command:
        case commands.Join():
            seating.join(draft, command)
        case commands.SeatBots():
            seating.seat_bots(draft, command)
        case commands.Start():
            seating.start_bots_alone(draft)
        case commands.Leave():
            seating.leave(draft, command.ids)
        case commands.Decline():
            seating.decline(draft, command.ids)
        case commands.Remove():
            seating.remove(draft, command)
        case commands.Disconnect():
            seating.disconnect(draft, command.ids)
        case commands.Reconnect():
            seating.reconnect(draft, command.ids)
