"""What a viewer may see of a table."""

from collections.abc import Collection

from games.engine import moments
from games.engine.events import Event, Millis
from games.engine.protocol import Viewer
from games.engine.table.evolve import is_table_event
from games.engine.table.state import ORGANISED_TERMS, Table

_PUBLIC_FIELDS = {
    "game_created": (
        *("id", "kind", "rules_version", "pace", "seats", "bots", "options", "seed_hash"),
        *("move_ms", "window_ms", "hints", "min_authority", "takes_entropy", "sealed_until"),
        *("table_version", "members_only", *ORGANISED_TERMS),
    ),
    "seat_taken": ("player", "bot", "entropy", "away"),
    "seat_released": ("player", "reason"),
    "holiday_started": ("until",),
    "seat_freed": ("reason",),
    "game_started": ("order", "entropy"),
    "seat_left": ("reason",),
    "clock_resumed": ("until", "up_since"),
    "last_call_given": ("until",),
}


def is_open(table: Table, now: Millis) -> bool:
    """A log cannot tell when the other tables of a tour are over: see `play.access.is_open`."""
    sealed_until = table.terms.sealed_until
    if table.terms.shares_deal and not sealed_until:
        return False
    return table.status == "finished" and (
        not sealed_until or moments.from_text(sealed_until) <= now
    )


def viewer_of(table: Table, ids: Collection[str], now: Millis) -> Viewer:
    return Viewer(table.seat_of(ids), is_open(table, now))


def redacted(table: Table, event: Event, viewer: Viewer) -> Event:
    if viewer.sees_all or event.type == "game_finished":  # A result is public: see `Rules.outcome`.
        return event
    if is_table_event(event):
        fields = _PUBLIC_FIELDS.get(event.type, ())
        data = {name: event.data[name] for name in fields if name in event.data}
    else:
        data = table.rules.redact(table.terms.config, event, viewer.seat)
    type, seat, _, seq, at, move, by = event
    if seat != viewer.seat:  # "forced" would tell that there was no choice.
        move, by = None, "player" if by == "forced" else by
    return tuple.__new__(Event, (type, seat, data, seq, at, move, by))


def legal(table: Table, number: int | None) -> list[str]:
    if number is None or table.status != "playing" or table.seats[number].is_played_by_bot:
        return []
    return table.rules.legal(table.game, number)
