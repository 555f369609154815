"""The whole game, as the table sees it."""

from games.engine.events import Event, Json
from games.engine.freecell import deals, moves
from games.engine.freecell.board import Board, after, arranged
from games.engine.freecell.setup import read_setup
from games.engine.freecell.stuck import is_stuck
from games.engine.options import Option
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler
from games.engine.solitaire import secrecy
from games.engine.solitaire.rules import Solitaire, State

# The fields that a board's watchers get. Rivals get none, or they could copy the moves.
_SHOWN = {
    "cards_dealt": ("tableau",),
    "card_moved": ("card", "from", "to", "count"),
    "card_autoplayed": ("card", "from", "to", "count"),
    "move_undone": ("steps",),
}


class FreeCell(Solitaire[Board]):
    kind = "freecell"
    version = 1
    options: tuple[Option, ...] = (Option("autoplay", (False, True)),)
    empty_board = Board()

    def read_setup(self, setup: Json, seats: int, options: Json) -> Json:
        return read_setup(setup)

    def read_move(self, text: str) -> str:
        return moves.read_move(text)

    def begin(self, state: State[Board], shuffler: Shuffler) -> list[Event]:
        return [Event("cards_dealt", None, {"tableau": deals.deal(state.config.setup, shuffler)})]

    def decide(self, state: State[Board], seat: int, move: str, shuffler: Shuffler) -> list[Event]:
        return moves.decide(state.boards[seat], seat, move, has_autoplay(state.config.options))

    def dealt(self, deal: Json) -> Board:
        return arranged(deal["tableau"])

    def after(self, board: Board, event: Event) -> Board:
        return after(board, event)

    def moves_on(self, board: Board) -> list[str]:
        return moves.legal(board)

    def common_view(self, state: State[Board]) -> Json:
        return {"boards": [_counts(board) for board in state.boards]}

    def own_view(self, state: State[Board], viewer: Viewer) -> Json:
        seats = state.config.seats
        seat = secrecy.board_in_sight(viewer, seats, is_public=seats == 1)
        shown = {} if seat is None else _face_up(state.boards[seat])
        if viewer.sees_all:
            shown["open_boards"] = [_face_up(board) for board in state.boards]
        return shown

    def redact(self, config: Config, event: Event, seat: int | None) -> Json:
        return secrecy.redact(event, seat, is_public=config.seats == 1, shown=_SHOWN)


def has_autoplay(options: Json) -> bool:
    return bool(options.get("autoplay"))


def _counts(board: Board) -> Json:
    return {"cards": board.cards, "moves": board.moves, "ended": board.ending is not None}


def _face_up(board: Board) -> Json:
    return {
        "tableau": board.tableau,
        "cells": [cell[0] if cell else None for cell in board.cells],
        "foundations": board.foundations,
        "cards": board.cards,
        "moves": board.moves,
        "stuck": is_stuck(board),
    }
