"""A holiday, during which a seat's clock stands still. Only games by days have them.

A tournament's have none, since its other tables would wait too.
"""

from collections.abc import Iterable

from games.engine import moments
from games.engine.events import Millis
from games.engine.table.draft import Draft
from games.engine.table.state import Span


def set_until(draft: Draft, number: int, until: Millis | None) -> None:
    """Begins a holiday, moves its end, or ends it. Asking for what holds records nothing."""
    table, seat = draft.table, draft.table.seats[number]
    if until is None or until <= draft.now:
        end(draft, number)
        return
    has_clock = number in table.to_act or not table.rules.own_boards
    plays = table.status == "playing" and seat.presence != "left" and has_clock
    may_wait = table.terms.pace == "async" and table.terms.tournament is None
    if may_wait and plays and seat.holiday_until(draft.now) != until:
        draft.record("holiday_started", number, until=moments.to_text(until))


def end(draft: Draft, number: int) -> None:
    table = draft.table
    if table.status == "playing" and table.seats[number].holiday_until(draft.now):
        draft.record("holiday_ended", number)


def postponed(deadline: Millis, start: Millis, holidays: Iterable[Span]) -> Millis:
    """Puts off the end of a clock that ran from `start` by the holidays that fell within it."""
    for since, until in sorted(holidays):
        if since < deadline and until > start:
            deadline += until - max(since, start)
            start = until  # Two seats' holidays may overlap.
    return deadline
