"""Who sees what. Another's board would give the stock away, so races and daily deals hide it."""

from collections.abc import Sequence

from games.engine.events import Event, Json
from games.engine.forty_thieves.board import Board
from games.engine.forty_thieves.stuck import is_stuck
from games.engine.protocol import Config, Viewer

# The fields that a board's watchers get: its player, and everybody if the board is public.
_SHOWN = {
    "cards_dealt": ("tableau",),
    "card_drawn": ("card",),
    "card_moved": ("card", "from", "to"),
    "card_autoplayed": ("card", "from", "to"),
    "move_undone": ("steps",),
}


def is_public(config: Config) -> bool:
    return config.seats == 1 and config.options.get("deal") != "daily"


def common_view(boards: Sequence[Board]) -> Json:
    return {"boards": [_counts(board) for board in boards]}


def own_view(config: Config, boards: Sequence[Board], viewer: Viewer) -> Json:
    seat = viewer.seat
    if is_public(config) or (viewer.sees_all and config.seats == 1):
        seat = 0
    shown = {} if seat is None else _face_up(boards[seat])
    if viewer.sees_all:
        shown["open_boards"] = [_face_up(board) | {"stock_cards": board.stock} for board in boards]
    return shown


def redact(config: Config, event: Event, seat: int | None) -> Json:
    if event.type == "board_ended":
        return {"reason": event.data["reason"]}
    # The deal has no seat: it is on every seat's board.
    is_own = seat is not None and event.seat in (seat, None)
    if is_own or is_public(config):
        return {field: event.data[field] for field in _SHOWN.get(event.type, ())}
    return {}


def _counts(board: Board) -> Json:
    return {
        "cards": board.cards,
        "stock": len(board.stock),
        "moves": board.moves,
        "ended": board.ending is not None,
    }


def _face_up(board: Board) -> Json:
    return {
        "tableau": board.tableau,
        "waste": board.waste,
        "stock": len(board.stock),
        "foundations": board.foundations,
        "cards": board.cards,
        "moves": board.moves,
        "stuck": is_stuck(board),
    }
