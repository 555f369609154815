"""Who sees what. Another's board would give the stock away, so races and daily deals hide it."""

from collections.abc import Sequence

from games.engine.events import Event, Json
from games.engine.forty_thieves.board import Board
from games.engine.forty_thieves.stuck import is_stuck
from games.engine.protocol import Config, Viewer
from games.engine.solitaire import secrecy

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
    seat = secrecy.board_in_sight(viewer, len(boards), is_public(config))
    shown = {} if seat is None else _face_up(boards[seat])
    if viewer.sees_all:
        shown["open_boards"] = [_face_up(board) | {"stock_cards": board.stock} for board in boards]
    return shown


def redact(config: Config, event: Event, seat: int | None) -> Json:
    return secrecy.redact(event, seat, is_public(config), _SHOWN)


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
