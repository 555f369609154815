"""What a bot, or a hint, is given: one seat's view and nothing else."""

from games.bots.protocol import REMEMBERED_EVENTS, Sight
from games.engine.events import Event
from games.engine.protocol import Viewer
from games.engine.table.evolve import is_table_event
from games.engine.table.secrecy import redacted
from games.engine.table.state import Table
from games.log import read


def sight(table: Table, seat: int) -> Sight:
    """Without events, for the move that is made for a seat that missed."""
    legal = table.rules.legal(table.game, seat)
    return Sight(seat, table.terms.options, table.view(Viewer(seat)), legal)


def sight_with_events(table: Table, seat: int) -> Sight:
    # Further back than is remembered, since rivals' boards and presence take up room too.
    recent = read.events(table.id, table.seq - REMEMBERED_EVENTS * len(table.seats), table.seq)
    seen = (
        redacted(table, event, Viewer(seat)) for event in recent if _concerns(table, event, seat)
    )
    events = [event._replace(seq=0, at=0) for event in seen]
    return sight(table, seat)._replace(events=events[-REMEMBERED_EVENTS:])


def _concerns(table: Table, event: Event, seat: int) -> bool:
    return not is_table_event(event) and (not table.rules.own_boards or event.seat in (seat, None))
