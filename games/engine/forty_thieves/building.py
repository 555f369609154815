"""Which card goes on which: up in suit on the foundations, down in suit on the columns."""

from collections.abc import Sequence

from games.engine.cards import RANKS, Card, rank_of, suit_of
from games.engine.solitaire.foundations import ABOVE, BELOW, Pile, foundation_for

__all__ = ["ABOVE", "BELOW", "Pile", "column_takes", "foundation_for", "is_needless"]


def column_takes(column: Pile, card: Card) -> bool:
    return not column or column[-1] == ABOVE.get(card)


def is_needless(foundations: Sequence[Pile], card: Card) -> bool:
    """Whether no card can need this one to lie on."""
    lower_ranks = RANKS.index(rank_of(card))
    if lower_ranks <= 1:
        return True
    own = [pile for pile in foundations if pile and suit_of(pile[0]) == suit_of(card)]
    return len(own) == 2 and all(len(pile) >= lower_ranks for pile in own)
