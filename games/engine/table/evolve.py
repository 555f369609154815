"""How each event changes a table. Nothing here refuses, so a stored game always loads."""

from collections.abc import Callable, Iterable
from typing import Any

from games.engine import moments
from games.engine.events import Event, Millis
from games.engine.registry import UnknownRules, rules_of
from games.engine.shuffle import Shuffler
from games.engine.table.state import ORGANISED_VERSION, Preferences, Presence, Seat, Table, Terms


def created(event: Event) -> Table:
    """The table that a first event sets, less any terms that only a newer release knows."""
    terms = Terms(**{name: event.data[name] for name in Terms._fields if name in event.data})
    rules = rules_of(terms.kind, terms.rules_version)
    if terms.table_version > ORGANISED_VERSION:
        raise UnknownRules("the table", terms.table_version)
    for_people = (Seat(),) * (terms.seats - len(terms.bots))
    return Table(
        seq=event.seq,
        at=event.at,
        game=rules.initial(terms.config),
        seats=for_people + tuple(Seat(bot=level) for level in terms.bots),
        moved_at=event.at,
        terms=terms,
        rules=rules,
        shuffler=Shuffler(terms.seed),
        created_at=event.at,
        closes_at=event.at + terms.waiting_ms,
        kept=tuple(terms.invited or ()),
    )


def replay(events: Iterable[Event], table: Table | None = None) -> Table:
    """Carry `table` on through `events`; without one, they are a log from its first event."""
    remaining = iter(events)
    table = table or created(next(remaining))
    for event in remaining:
        table = evolve(table, event)
    return table


def evolve(table: Table, event: Event) -> Table:
    if change := _CHANGES.get(event.type):
        comings = table.comings + (table.terms.table_version >= 2 and event.type in _COMINGS)
        return change(table, event)._replace(seq=event.seq, at=event.at, comings=comings)
    # The rules' events are nearly all of a log, and `_replace` would triple their cost.
    seats, moved_at = table.seats, table.moved_at
    if event.move is not None and (number := event.seat) is not None:
        seats = (*seats[:number], _after_move(seats[number], event), *seats[number + 1 :])
        moved_at = event.at
    game = table.rules.evolve(table.game, event)
    return tuple.__new__(Table, (event.seq, event.at, game, seats, moved_at) + table[5:])  # noqa: RUF005


def is_table_event(event: Event) -> bool:
    return event.type in _CHANGES or event.type == "game_created"


def _after_move(seat: Seat, event: Event) -> Seat:
    misses, moves = (0, seat.moves + 1) if event.by == "player" else (seat.misses, seat.moves)
    counts = seat.all_moves + 1, seat.bot_moves + (event.by == "bot" and not seat.is_relieved)
    changed = (*seat[:5], 0, misses, moves, event.seq, event.at, *seat[10:14], *counts, seat[16])
    return tuple.__new__(Seat, changed)


def _seat(table: Table, event: Event) -> Seat:
    assert event.seat is not None
    return table.seats[event.seat]


def _change_seat(table: Table, event: Event, **changes: Any) -> Table:
    changed = _seat(table, event)._replace(**changes)
    seats = (changed if n == event.seat else seat for n, seat in enumerate(table.seats))
    return table._replace(seats=tuple(seats))


def _seat_taken(table: Table, event: Event) -> Table:
    player, bot = event.data.get("player"), event.data.get("bot")
    seat = Seat(player, bot, event.data.get("entropy", ""), preferences=Preferences.of(event.data))
    if event.data.get("away"):
        seat = seat._replace(presence="disconnected", presence_since=event.at)
    return _unkept(_change_seat(table, event, **seat._asdict()), player)


def _unkept(table: Table, player: str | None) -> Table:
    return table._replace(kept=tuple(id for id in table.kept if id != player))


def _seat_released(table: Table, event: Event) -> Table:
    player = event.data["player"]
    return _barring(_unkept(table, player), event, player)


def _barring(table: Table, event: Event, player: str | None) -> Table:
    is_removed = player is not None and event.data["reason"] == "removed"
    return table._replace(barred=(*table.barred, str(player))) if is_removed else table


def _seat_freed(table: Table, event: Event) -> Table:
    """Those who sat down later move up, so that seats stay in the order taken."""
    others = [seat for number, seat in enumerate(table.seats) if number != event.seat]
    seats = sorted([*others, Seat()], key=lambda seat: (seat.bot is not None, seat.is_free))
    return _barring(table, event, _seat(table, event).player)._replace(seats=tuple(seats))


def _at_the_start(table: Table, seat: Seat, at: Millis) -> Seat:
    if seat.presence == "disconnected" and table.terms.table_version >= 2:
        seat = seat._replace(has_come=False, presence_since=at)
    return seat._replace(moved_at=at, extended_until=0)


def _game_started(table: Table, event: Event) -> Table:
    seats = (table.seats[number] for number in event.data["order"])
    return table._replace(
        status="playing",
        seats=tuple(_at_the_start(table, seat, event.at) for seat in seats),
        kept=(),
        shuffler=Shuffler(table.terms.seed, tuple(event.data["entropy"])),
        started_at=event.at,
        moved_at=event.at,
        closes_at=table.terms.overtime_ms and event.at + table.terms.overtime_ms,
    )


def _becomes(presence: Presence) -> Callable[[Table, Event], Table]:
    def change(table: Table, event: Event) -> Table:
        seat = _seat(table, event)
        return _change_seat(
            table,
            event,
            presence=presence,
            presence_since=event.at,
            misses=0 if seat.presence == "left" else seat.misses,
            has_come=event.data.get("reason") != "absent",
            absences=seat.absences + (presence != "here"),
        )

    return change


def _holiday_changed(table: Table, event: Event) -> Table:
    """Cuts the last holiday off here, and begins another if the event names its end."""
    spans = [(since, min(until, event.at)) for since, until in _seat(table, event).holidays]
    if "until" in event.data:
        spans.append((event.at, moments.from_text(event.data["until"])))
    return _change_seat(table, event, holidays=tuple(spans))


def _preferences_changed(table: Table, event: Event) -> Table:
    seat = _seat(table, event)
    return _change_seat(
        table, event, preferences=Preferences.of(event.data), absences=seat.absences + 1
    )


def _move_missed(table: Table, event: Event) -> Table:
    misses = _seat(table, event).misses + 1
    return _change_seat(table, event, misses=misses, moved_at=event.at, extended_until=0)


def _closing_set(table: Table, event: Event) -> Table:
    return table._replace(closes_at=moments.from_text(event.data["until"]))


def _clock_resumed(table: Table, event: Event) -> Table:
    if event.seat is None:
        return _closing_set(table, event)
    return _change_seat(table, event, extended_until=moments.from_text(event.data["until"]))


def _time_ran_out(table: Table, event: Event) -> Table:
    is_overtime = table.terms.overtime_ms is not None
    seats = tuple(seat._replace(is_relieved=is_overtime) for seat in table.seats)
    return table._replace(closes_at=None, seats=seats)


def _game_finished(table: Table, event: Event) -> Table:
    return table._replace(status="finished", result=event.data, closes_at=None, kept=())


_COMINGS = frozenset(
    {"seat_freed", "seat_disconnected", "seat_returned", "seat_left"}
    | {"holiday_started", "holiday_ended", "preferences_changed"}
)
_CHANGES: dict[str, Callable[[Table, Event], Table]] = {
    "seat_taken": _seat_taken,
    "seat_freed": _seat_freed,
    "seat_released": _seat_released,
    "game_started": _game_started,
    "holiday_started": _holiday_changed,
    "holiday_ended": _holiday_changed,
    "preferences_changed": _preferences_changed,
    "seat_disconnected": _becomes("disconnected"),
    "seat_returned": _becomes("here"),
    "seat_left": _becomes("left"),
    "move_missed": _move_missed,
    "clock_resumed": _clock_resumed,
    "last_call_given": _closing_set,
    "time_ran_out": _time_ran_out,
    "game_finished": _game_finished,
}
