"""From the search's moves to lines that the engine has played."""

from collections.abc import Iterable

from games.engine.cards import Card, suit_of
from games.engine.events import Event
from games.engine.forty_thieves.board import COLUMNS, WASTE, Board
from games.engine.forty_thieves.building import BELOW, foundation_for
from games.engine.forty_thieves.moves import played


def is_harmless(board: Board, card: Card) -> bool:
    """Whether a foundation takes the card, and the other of its suit is at least as far on."""
    number = foundation_for(board.foundations, card)
    if number is None or card not in BELOW:
        return number is not None
    own = [len(pile) for pile in board.foundations if pile and suit_of(pile[0]) == suit_of(card)]
    return len(own) == 2 and min(own) == len(board.foundations[number])


def harmless_move(board: Board) -> str | None:
    for source in (WASTE, *COLUMNS):
        pile = board.pile(source)
        if pile and is_harmless(board, pile[-1]):
            return f"{source}>f"
    return None


def spelled_out(board: Board, moves: Iterable[str], autoplay: bool) -> tuple[list[str], Board]:
    """The moves with the harmless ones that the search makes unasked, and where they lead."""
    line = []
    for move in moves:
        step: str | None = move
        while step:
            line.append(step)
            board = played(board, step, autoplay)
            step = harmless_move(board)
    return line, board


def move_of(event: Event) -> str:
    if event.type == "card_drawn":
        return "draw"
    target = event.data["to"]
    return f"{event.data['from']}>{'f' if target.startswith('f') else target}"
