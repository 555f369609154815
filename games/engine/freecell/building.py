"""Which card goes on which: down in alternating colours on the columns."""

from collections.abc import Sequence

from games.engine.cards import RANKS, SUITS, Card, rank_of, suit_of
from games.engine.solitaire.foundations import ABOVE, Pile

DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

_OTHER_COLOUR = {"S": "DH", "C": "DH", "D": "SC", "H": "SC"}

# The two cards that a card may lie on. A king has none.
BEARERS = {
    card: tuple(Card(rank_of(ABOVE[card]) + suit) for suit in _OTHER_COLOUR[suit_of(card)])
    if card in ABOVE
    else ()
    for card in DECK
}


def run_length(pile: Pile) -> int:
    """Count the cards at the end of a pile that go down in alternating colours."""
    length = min(len(pile), 1)
    while length < len(pile) and pile[-length - 1] in BEARERS[pile[-length]]:
        length += 1
    return length


def fitting_run(pile: Pile, under: Card) -> int:
    """The length of the pile's run that may lie on a card, or 0 if none may."""
    count = RANKS.index(rank_of(under)) - RANKS.index(rank_of(pile[-1]))
    return count if 0 < count <= run_length(pile) and under in BEARERS[pile[-count]] else 0


def longest_run(free_cells: int, spare_columns: int) -> int:
    """How many cards can move as one. The destination is not a spare column."""
    return (free_cells + 1) << spare_columns


def is_needless(foundations: Sequence[Pile], card: Card) -> bool:
    """Whether no card can need this one to lie on. An ace needs none: it can always go up."""
    lower_ranks = RANKS.index(rank_of(card))
    others = _OTHER_COLOUR[suit_of(card)]
    ready = [p for p in foundations if p and suit_of(p[0]) in others and len(p) >= lower_ranks]
    return lower_ranks <= 1 or len(ready) == len(others)
