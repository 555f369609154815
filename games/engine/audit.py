"""Checks a log by deciding every command again, with every shuffle redone from the seed."""

import json
from collections.abc import Iterator, Sequence

from games.engine import moments
from games.engine.events import Event
from games.engine.refusals import Refusal
from games.engine.registry import UnknownRules, rules_of
from games.engine.shuffle import commitment
from games.engine.table import commands
from games.engine.table.decide import decide
from games.engine.table.evolve import created, evolve, replay
from games.engine.table.state import Preferences, Table

# What the engine raises when it is fed an event of a shape that it never wrote.
_MALFORMED = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


class Unsound(Exception):
    def __init__(self, seq: int, why: str | Refusal) -> None:
        super().__init__(seq, why)
        self.seq = seq
        self.why = why


def audited(events: Sequence[Event]) -> Iterator[Event]:
    """Yields each event once it is found sound, and raises `Unsound` at the first that is not."""
    seq = 1
    try:
        table = _opened(_event_at(events, seq))
        yield events[0]
        while table.seq < len(events):
            seq = table.seq + 1
            first = _event_at(events, seq)
            draft = decide(table, _command_behind(table, first, events[seq : seq + 2]), first.at)
            if not draft.events:
                raise Unsound(seq, f"this {first.type} event was altered or added")
            for place, decided in enumerate(draft.events):
                recorded = _event_at(events, decided.seq)
                if decided != recorded:
                    _compare(replay(draft.events[:place], table), decided, recorded)
                yield recorded
            table = draft.table
    except Refusal as refusal:
        raise Unsound(seq, refusal) from None
    except UnknownRules as error:
        raise Unsound(seq, str(error)) from None
    except _MALFORMED as error:
        raise Unsound(seq, f"the event is malformed ({error!r})") from None


def _event_at(events: Sequence[Event], seq: int) -> Event:
    if seq > len(events):
        raise Unsound(seq, "the event is missing: the log is cut short")
    if (found := events[seq - 1].seq) != seq:
        raise Unsound(seq, f"the event is missing: seq {found} stands in its place")
    return events[seq - 1]


def _opened(first: Event) -> Table:
    if first.type != "game_created":
        raise Unsound(1, "a log begins with game_created")
    kind = first.data["kind"]
    if first.data["seats"] not in rules_of(kind, first.data["rules_version"]).seat_counts:
        raise Unsound(1, f"{kind} is not played with {first.data['seats']} seats")
    if commitment(first.data["seed"]) != first.data["seed_hash"]:
        raise Unsound(1, "the seed is not the one whose hash was published")
    return created(first)


def _command_behind(table: Table, event: Event, following: Sequence[Event]) -> commands.Command:
    seat = table.seats[event.seat or 0]
    ids = (seat.player or "",)
    match event:
        case Event(move=str(move), by="player"):
            return commands.Move(ids, move)
        case Event(move=str(move), by="bot" | "weaker", seat=int(number)):
            return commands.BotMove(number, move, seat.moved_seq, event.by == "weaker")
        case Event(by="forced", seat=int(number)):
            return commands.ForcedMove(number, seat.moved_seq)
    return _seating_behind(table, event) or _clock_behind(event, following)


def _seating_behind(table: Table, event: Event) -> commands.Command | None:
    seat = table.seats[event.seat or 0]
    ids = (seat.player or "",)
    match event:
        case Event("preferences_changed", data=data):
            return commands.SetPreferences(ids, Preferences.of(data))
        case Event("seat_taken", data={"bot": level}):
            return commands.SeatBots((table.players[0],), level)
        case Event("seat_taken", data=data):
            habits = data.get("away", False), Preferences.of(data)
            return commands.Join((data["player"],), data["entropy"], table.terms.invite, *habits)
        case Event("seat_released", data={"reason": "declined", "player": player}):
            return commands.Decline((player,))
        case Event("seat_released" | "seat_freed", data={"reason": "removed"}):
            return commands.Remove((table.players[0],), (event.data.get("player", ids[0]),))
        case Event("holiday_started" | "holiday_ended", data=data):
            until = moments.from_text(data["until"]) if data else None
            return commands.SetHoliday(ids, until)
        case Event("seat_left" | "seat_freed", data={"reason": "left"}):
            return commands.Leave(ids)
        case Event("game_started"):
            return commands.Start()
        case Event("seat_disconnected"):
            return commands.Disconnect(ids)
        case Event("seat_returned"):
            return commands.Join(ids) if seat.presence == "left" else commands.Reconnect(ids)
    return None


def _clock_behind(event: Event, following: Sequence[Event]) -> commands.Command:
    if event.type == "clock_resumed":
        return commands.Resume(moments.from_text(event.data["up_since"]))
    made_for_it = next((later.move for later in following if later.move), "")
    return commands.Expire(lambda table, number: table.rules.read_move(made_for_it))


def _compare(before: Table, decided: Event, recorded: Event) -> None:
    """Raises `Unsound`, unless a newer release only added fields that change nothing here."""
    ours, theirs = _flattened(decided), _flattened(recorded)
    if ours.items() <= theirs.items() and evolve(before, decided) == evolve(before, recorded):
        return
    name = next(name for name in ours | theirs if ours.get(name, ...) != theirs.get(name, ...))
    expected, found = json.dumps(ours.get(name)), json.dumps(theirs.get(name))
    raise Unsound(decided.seq, f"{name} is {found}, where the rules and the seed give {expected}")


def _flattened(event: Event) -> dict[str, object]:
    envelope = {name: value for name, value in event._asdict().items() if name != "data"}
    return envelope | {f"data.{name}": value for name, value in event.data.items()}
