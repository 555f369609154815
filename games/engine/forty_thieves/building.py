"""Which card goes on which: up in suit on the foundations, down in suit on the columns."""

from collections.abc import Sequence
from itertools import pairwise

from games.engine.cards import RANKS, SUITS, Card, rank_of, suit_of

Pile = tuple[Card, ...]  # The playable card is the last.

# The next card of the suit. A king has none above it, and an ace none below.
ABOVE = {Card(low + suit): Card(high + suit) for low, high in pairwise(RANKS) for suit in SUITS}
BELOW = {high: low for low, high in ABOVE.items()}


def column_takes(column: Pile, card: Card) -> bool:
    return not column or column[-1] == ABOVE.get(card)


def foundation_for(foundations: Sequence[Pile], card: Card) -> int | None:
    """The first foundation that takes the card."""
    wanted = (BELOW[card],) if card in BELOW else ()
    for number, foundation in enumerate(foundations):
        if foundation[-1:] == wanted:
            return number
    return None


def is_needless(foundations: Sequence[Pile], card: Card) -> bool:
    """Whether no card can need this one to lie on."""
    lower_ranks = RANKS.index(rank_of(card))
    if lower_ranks <= 1:
        return True
    own = [pile for pile in foundations if pile and suit_of(pile[0]) == suit_of(card)]
    return len(own) == 2 and all(len(pile) >= lower_ranks for pile in own)
