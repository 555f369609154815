"""Games and events as the API gives them. Plain dicts, since this is on the hot path."""

from collections.abc import Iterable

from accounts.directory import NameTags
from games.engine import moments, record
from games.engine.events import Event, Json, Millis
from games.engine.options import departures
from games.engine.protocol import Viewer
from games.engine.table import deadlines, secrecy
from games.engine.table.state import Table
from games.kinds.registry import KINDS


def events(table: Table, found: Iterable[Event], viewer: Viewer) -> list[Json]:
    return [record.spelled(secrecy.redacted(table, event, viewer)) for event in found]


def game(table: Table, viewer: Viewer, names: NameTags) -> Json:
    terms = table.terms
    is_all_kept = bool(table.kept) and not table.has_open_seat
    return {
        "id": terms.id,
        "kind": terms.kind,
        "pace": terms.pace,
        "status": table.status,
        "practice": terms.practice,
        "private": terms.private,
        "invite": terms.invite if viewer.seat is not None and not is_all_kept else None,
        "hints": terms.hints,
        "options": terms.options,
        "house_rules": departures(table.rules.options, terms.options),
        "min_authority": terms.min_authority,
        "members_only": terms.members_only,
        "barred": table.barred,
        "move_seconds": terms.move_ms and terms.move_ms / 1000,
        "window_seconds": terms.window_ms and terms.window_ms / 1000,
        "created_at": moments.to_text(table.created_at),
        "finished_at": _time(table.at if table.status == "finished" else None),
        "fair_deal": {
            "seed_hash": terms.seed_hash,
            "seed": terms.seed if viewer.sees_all else None,
            "entropy": table.shuffler.entropy,
            "sealed_until": terms.sealed_until,
        },
        **({"tournament": terms.tournament} if terms.tournament else {}),
        "you": viewer.seat,
        "result": table.result and KINDS[terms.kind].result_of(table),
        **for_viewer(table, viewer, for_everyone(table, names)),
    }


def for_everyone(table: Table, names: NameTags) -> Json:
    """With `for_viewer`, all that an ordinary move can change."""
    by_seat, kept = deadlines.of_seats(table), table.kept_seats
    seats = [
        {
            "player": seat.player and names[seat.player],
            "bot": seat.bot,
            "presence": None if seat.is_free else seat.presence,
            "deadline": _time(by_seat.get(number)),
            "invited": names[kept[number]] if number in kept else None,
            "holiday_until": _time(seat.holiday_until(table.at)) if seat.holidays else None,
        }
        for number, seat in enumerate(table.seats)
    ]
    return {
        "seq": table.seq,
        "seats": seats,
        "to_act": table.to_act,
        "closes_at": _time(deadlines.closing(table)),
        "state": table.rules.common_view(table.game),
    }


def for_viewer(table: Table, viewer: Viewer, shared: Json | None = None) -> Json:
    """`shared`, which is from `for_everyone`, with what depends on who is looking."""
    shared = shared or {"state": table.rules.common_view(table.game)}
    state = shared["state"] | table.rules.own_view(table.game, viewer)
    legal = secrecy.legal(table, viewer.seat)
    forced = table.forced_move(viewer.seat) if legal and viewer.seat is not None else None
    return {**shared, "state": state, "legal": legal, "forced_move": forced}


def _time(moment: Millis | None) -> str | None:
    return None if moment is None else moments.to_text(moment)
