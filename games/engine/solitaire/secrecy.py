"""Who sees a board: its player, and everybody if it is public. A race has no public board."""

from collections.abc import Mapping, Sequence

from games.engine.events import Event, Json
from games.engine.protocol import Viewer


def board_in_sight(viewer: Viewer, seats: int, is_public: bool) -> int | None:
    """The seat whose board is at the top of this viewer's state, if any is."""
    return 0 if is_public or (viewer.sees_all and seats == 1) else viewer.seat


def redact(
    event: Event, seat: int | None, is_public: bool, shown: Mapping[str, Sequence[str]]
) -> Json:
    """Give a board's watchers the fields listed for the event, and others only how it ended."""
    if event.type == "board_ended":
        return {"reason": event.data["reason"]}
    # The deal has no seat: it is on every seat's board.
    is_own = seat is not None and event.seat in (seat, None)
    if is_own or is_public:
        return {field: event.data[field] for field in shown.get(event.type, ())}
    return {}
