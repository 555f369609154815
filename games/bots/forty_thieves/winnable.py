"""Proof that a deal can be won, whichever way a table sets `autoplay`."""

from games.bots.forty_thieves.habits import club_move
from games.bots.forty_thieves.lines import move_of
from games.bots.forty_thieves.solver import WIDTHS, solve
from games.engine.forty_thieves.board import Board, after
from games.engine.forty_thieves.moves import decide, played


def winning_line(deal: Board, *, uncompiled: bool = False) -> list[str] | None:
    """A win found under autoplay and then replayed without it, with every card's move written out.

    `uncompiled` leaves it to the `club` player, which wins few deals but needs no numba.
    """
    moves = _club_game(deal) if uncompiled else solve(deal, True, WIDTHS[:1]).line
    board, line = deal, []
    for move in moves or ():
        for event in decide(board, 0, move, autoplay=True):
            board = after(board, event)
            if event.type != "board_ended":
                line.append(move_of(event))
    board = deal
    for move in line:
        board = played(board, move, autoplay=False)
    return line if board.is_cleared else None


def _club_game(board: Board) -> list[str] | None:
    moves = []
    while (move := club_move(board)) != "resign":
        moves.append(move)
        board = played(board, move, autoplay=True)
    return moves if board.is_cleared else None
