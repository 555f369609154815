"""Proof that a board is dead, though its cards may still go round."""

from collections.abc import Iterator
from functools import lru_cache

from games.engine.cards import SUITS, Card
from games.engine.forty_thieves.board import Board
from games.engine.forty_thieves.building import ABOVE, Pile

# Every view asks, so a proof that needs more positions than this is given up.
MOST_POSITIONS = 600

Tableau = tuple[Pile, ...]  # Sorted: it does not matter which column is which.

_ACES = frozenset(Card("A" + suit) for suit in SUITS)


def is_stuck(board: Board) -> bool:
    """Says whether the stock is empty and no run of moves changes the waste or a foundation."""
    if board.stock or not (board.waste or any(board.tableau)):
        return False
    wanted = _ACES.union(ABOVE[p[-1]] for p in board.foundations if p and p[-1] in ABOVE)
    waste_top = board.waste[-1] if board.waste else None
    if waste_top in wanted:
        return False
    return _only_goes_round(tuple(sorted(board.tableau)), waste_top, wanted)


@lru_cache(maxsize=512)
def _only_goes_round(start: Tableau, waste_top: Card | None, wanted: frozenset[Card]) -> bool:
    seen, reached = {start}, [start]
    for tableau in reached:
        tops = {column[-1] for column in tableau if column}
        if not wanted.isdisjoint(tops) or len(seen) > MOST_POSITIONS:
            return False
        if waste_top and (not tableau[0] or ABOVE.get(waste_top) in tops):
            return False
        for following in _rearrangements(tableau, tops):
            if following not in seen:
                seen.add(following)
                reached.append(following)
    return True


def _rearrangements(tableau: Tableau, tops: set[Card]) -> Iterator[Tableau]:
    for source, column in enumerate(tableau):
        if not column:
            continue
        higher = ABOVE.get(column[-1])
        targets = [] if tableau[0] else [0]
        if higher in tops:
            targets += [number for number, pile in enumerate(tableau) if pile[-1:] == (higher,)]
        for target in targets:
            columns = list(tableau)
            columns[source] = column[:-1]
            columns[target] += column[-1:]
            yield tuple(sorted(columns))
