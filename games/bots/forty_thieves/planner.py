"""The player behind the hints and the `master`. It does not know the stock's order."""

from functools import lru_cache

from games.bots.forty_thieves.lines import harmless_move, spelled_out
from games.engine.forty_thieves.board import Board
from games.engine.forty_thieves.moves import legal, played
from games.engine.forty_thieves.trail import NO_TRAIL

LONGEST_DETOUR = 30


def advice(board: Board, autoplay: bool) -> list[str]:
    """The move to make, and the moves that it prepares."""
    line = _plan(_bare(board), autoplay)
    if line and _gets_on(board, autoplay):
        return list(line)
    if board.stock:
        return ["draw"]
    return [next(move for move in legal(board) if is_final(move) or move == "resign")]


def is_final(move: str) -> bool:
    """Whether only `undo` can bring back the position before the move."""
    return move.startswith("w") or move.endswith(">f")


def _gets_on(board: Board, autoplay: bool) -> bool:
    """Whether following the plans, each made afresh, soon leads to a move with no way back.

    A bounded search may change its mind from one move to the next, and so go round. Looking
    ahead rules that out with no memory of the game, wherever the player has strayed to.
    """
    for _ in range(LONGEST_DETOUR):
        line = _plan(_bare(board), autoplay)
        if not line:
            return bool(board.stock)
        following = played(board, line[0], autoplay)
        if is_final(line[0]) or following.cards > board.cards:
            return True
        board = following
    return False


@lru_cache(maxsize=256)
def _plan(board: Board, autoplay: bool) -> tuple[str, ...]:
    from games.bots.forty_thieves.search.plans import plan  # Loads numba.

    if move := harmless_move(board):
        return (move,)
    return tuple(spelled_out(board, plan(board, autoplay), autoplay)[0])


def _bare(board: Board) -> Board:
    return board._replace(moves=0, trail=NO_TRAIL)
