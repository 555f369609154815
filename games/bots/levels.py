"""How strong the club's bots were in a game, as its log tells."""

from collections.abc import Iterable

from games.engine.events import Event
from games.engine.table.state import Table


def levels_played(table: Table, events: Iterable[Event]) -> dict[int, str]:
    """Each bot's level by seat. One for which `club` made any move counts as `club`."""
    weakened = {event.seat for event in events if event.by == "weaker"}
    return {
        number: "club" if number in weakened else seat.bot
        for number, seat in enumerate(table.seats)
        if seat.bot
    }
