"""The `novice` and the `club` player, which need no compiled search.

Neither can go round in circles. Between columns they only join a loose card to its run, which
leaves one run fewer, or lift it into an empty column, which leaves one break fewer.
"""

from collections.abc import Iterator
from functools import lru_cache

from games.bots.forty_thieves.lines import harmless_move
from games.engine.cards import RANKS, rank_of, suit_of
from games.engine.forty_thieves.board import COLUMNS, FOUNDATIONS, WASTE, Board, shifted
from games.engine.forty_thieves.building import ABOVE, Pile, foundation_for
from games.engine.forty_thieves.moves import legal

CLUB_POSITIONS = 40


def novice_move(board: Board) -> str:
    """Sends up what it can, builds where it can, and fills a space from the waste at once."""

    def eagerness(move: str) -> tuple[bool, bool, bool]:
        source, target = move.split(">")
        return target == "f", target != "f" and bool(board.pile(target)), source == WASTE

    return max(_forward_moves(board), key=eagerness, default=_last_resort(board))


def club_move(board: Board) -> str:
    """Looks a few moves ahead for the tidiest board, and draws if this one is the tidiest."""
    if move := harmless_move(board):
        return move
    best_move = _last_resort(board)
    best_worth = _worth(board) if board.stock else float("-inf")
    seen, frontier = {board.piles}, [(0.0, "", board)]
    while frontier and len(seen) < CLUB_POSITIONS:
        frontier.sort(key=lambda entry: entry[0])
        _, first_move, position = frontier.pop()
        for move in _forward_moves(position):
            following = _after(position, move)
            if following.piles not in seen:
                seen.add(following.piles)
                worth = _worth(following)
                frontier.append((worth, first_move or move, following))
                if worth > best_worth:
                    best_move, best_worth = first_move or move, worth
    return best_move


def _last_resort(board: Board) -> str:
    return "draw" if board.stock else "resign"


def _forward_moves(board: Board) -> Iterator[str]:
    spaces = [place for place in COLUMNS if not board.pile(place)]
    for move in legal(board):
        source, _, target = move.partition(">")
        if not target or target in spaces[1:]:
            continue
        pile = board.pile(source)
        is_loose = pile[-2:-1] != (ABOVE.get(pile[-1]),)
        if source == WASTE or target == "f" or (is_loose and (pile[1:] or target not in spaces)):
            yield move


def _after(board: Board, move: str) -> Board:
    source, target = move.split(">")
    if target == "f":
        target = FOUNDATIONS[foundation_for(board.foundations, board.pile(source)[-1]) or 0]
    return Board(shifted(board.piles, source, target), board.stock)


def _worth(board: Board) -> float:
    waste = sum(3.5 - 0.1 * RANKS.index(rank_of(card)) for card in board.waste[-8:])
    return sum(map(_column_worth, board.tableau)) - waste - 3 * len(board.waste[:-8])


@lru_cache(maxsize=4096)
def _column_worth(column: Pile) -> float:
    """An empty column is best, then a clean run from a high card. Burying one's own suit is bad."""
    if not column:
        return 4.5
    worth, is_clean = -0.3 * len(column), True
    for place, card in enumerate(column[1:], 1):
        if column[place - 1] != ABOVE.get(card):
            worth, is_clean = worth - 1.3, False
        lower_ranks = RANKS[: RANKS.index(rank_of(card))]
        if any(suit_of(c) == suit_of(card) and rank_of(c) in lower_ranks for c in column[:place]):
            worth -= 0.6
    return worth + (1 + 0.15 * RANKS.index(rank_of(column[0])) if is_clean else 0)
