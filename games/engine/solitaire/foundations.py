"""The foundations, which go up in suit from the ace."""

from collections.abc import Sequence
from itertools import pairwise

from games.engine.cards import RANKS, SUITS, Card

Pile = tuple[Card, ...]  # The playable card is the last.

# The next card of the suit. A king has none above it, and an ace none below.
ABOVE = {Card(low + suit): Card(high + suit) for low, high in pairwise(RANKS) for suit in SUITS}
BELOW = {high: low for low, high in ABOVE.items()}


def foundation_for(foundations: Sequence[Pile], card: Card) -> int | None:
    """The first foundation that takes the card."""
    wanted = (BELOW[card],) if card in BELOW else ()
    for number, foundation in enumerate(foundations):
        if foundation[-1:] == wanted:
            return number
    return None
