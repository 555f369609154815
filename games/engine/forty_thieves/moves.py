"""The moves: how they are spelled, which are allowed, and all that follows from one."""

import re

from games.engine.cards import Card, rank_of
from games.engine.events import Event, Json
from games.engine.forty_thieves.board import COLUMNS, FOUNDATIONS, WASTE, Board, after, shifted
from games.engine.forty_thieves.building import (
    ABOVE,
    BELOW,
    column_takes,
    foundation_for,
    is_needless,
)
from games.engine.refusals import IllegalMove, Invalid

_MOVE = re.compile("draw|undo|resign|(w|t[0-9])>(f|t[0-9])")
_SOURCES = (WASTE, *COLUMNS)


def read_move(text: str) -> str:
    move = "".join(text.split()).lower()
    if not _MOVE.fullmatch(move):
        raise Invalid("thieves_unknown_move")
    return move


def legal(board: Board) -> list[str]:
    takers: dict[Card | None, list[str]] = {}
    for foundation in board.foundations:
        if foundation:
            takers[ABOVE.get(foundation[-1])] = ["f"]
    spaces = []
    for place, column in zip(COLUMNS, board.tableau, strict=True):
        if column:
            takers.setdefault(BELOW.get(column[-1]), []).append(place)
        else:
            spaces.append(place)

    moves = ["draw"] if board.stock else []
    for source, pile in zip(_SOURCES, (board.waste, *board.tableau), strict=True):
        if pile:
            if rank_of(pile[-1]) == "A":
                moves.append(f"{source}>f")
            for target in (*takers.get(pile[-1], ()), *spaces):
                moves.append(f"{source}>{target}")
    return [*moves, "undo", "resign"] if board.trail.latest else [*moves, "resign"]


def decide(board: Board, seat: int, move: str, autoplay: bool) -> list[Event]:
    if move == "resign":
        return [Event("board_ended", seat, {"reason": "resigned"})]
    if move == "undo":
        return [Event("move_undone", seat, {"steps": _way_back(board)})]
    if move == "draw":
        if not board.stock:
            raise IllegalMove("thieves_stock_is_empty")
        events = [Event("card_drawn", seat, {"card": board.stock[0]})]
    else:
        events = [Event("card_moved", seat, _step(board, *move.split(">")))]

    board = after(board, events[-1])
    while autoplay and (source := _needless_source(board)):
        events.append(Event("card_autoplayed", seat, _step(board, source, "f")))
        board = after(board, events[-1])
    if board.is_cleared:
        events.append(Event("board_ended", seat, {"reason": "cleared"}))
    return events


def played(board: Board, move: str, autoplay: bool) -> Board:
    """The board after a move. Raises `IllegalMove`."""
    for event in decide(board, 0, move, autoplay):
        board = after(board, event)
    return board


def _step(board: Board, source: str, target: str) -> Json:
    pile = board.pile(source)
    if not pile:
        raise IllegalMove(
            "thieves_waste_is_empty" if source == WASTE else "thieves_column_is_empty"
        )
    card = pile[-1]
    if target == "f":
        number = foundation_for(board.foundations, card)
        if number is None:
            raise IllegalMove("thieves_foundation_not_ready", card=card, lower_card=BELOW[card])
        target = FOUNDATIONS[number]
    elif target == source:
        raise IllegalMove("thieves_same_column", card=card)
    elif not column_takes(board.pile(target), card):
        if card not in ABOVE:
            raise IllegalMove("thieves_king_needs_space", card=card)
        raise IllegalMove(
            "thieves_build_down_in_suit",
            card=card,
            top_card=board.pile(target)[-1],
            higher_card=ABOVE[card],
        )
    return {"card": card, "from": source, "to": target}


def _needless_source(board: Board) -> str | None:
    foundations = board.foundations
    for source in _SOURCES:
        pile = board.pile(source)
        if (
            pile
            and foundation_for(foundations, pile[-1]) is not None
            and is_needless(foundations, pile[-1])
        ):
            return source
    return None


def _way_back(board: Board) -> list[Json]:
    """The steps that take back the last move that stands, and first whatever autoplay added."""
    if not board.trail.latest:
        raise IllegalMove("thieves_nothing_to_undo")
    steps, automatic = [], True
    while automatic:
        source, target, automatic = board.trail.latest[-1]
        steps.append({"card": board.pile(target)[-1], "from": target, "to": source})
        board = Board(shifted(board.piles, target, source), trail=board.trail.popped())
    return steps
