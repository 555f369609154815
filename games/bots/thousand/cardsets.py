"""Sets of cards as the bits of an int: six bits a suit, `S C D H`, each from the nine up.

A card is a set of one. This module, `position`, `habits` and `valuation` keep to the plain Python
that numba compiles, so the club bot runs them as they stand and the searches run them compiled.
"""

Cards = int

PACK = (1 << 24) - 1
SPADES = 0b111111
NINES = 1 | 1 << 6 | 1 << 12 | 1 << 18
JACKS, QUEENS, KINGS, TENS, ACES = (NINES << rank for rank in range(1, 6))
SUITS = (SPADES, SPADES << 6, SPADES << 12, SPADES << 18)
COUPLES = QUEENS | KINGS
ACE_MARRIAGE = 200


def count(cards: Cards) -> int:
    return cards.bit_count()


def place(cards: Cards) -> int:
    """The number of the highest bit; -1 for no cards."""
    return cards.bit_length() - 1


def highest(cards: Cards) -> Cards:
    return 1 << place(cards) if cards else 0


def lowest(cards: Cards) -> Cards:
    return cards & -cards


def suit_of(card: Cards) -> Cards:
    return SPADES << place(card) // 6 * 6


def points(cards: Cards) -> int:
    low = 2 * count(cards & JACKS) + 3 * count(cards & QUEENS) + 4 * count(cards & KINGS)
    return low + 10 * count(cards & TENS) + 11 * count(cards & ACES)


def above(card: Cards) -> Cards:
    """The cards of its suit that beat it."""
    return suit_of(card) & -(card << 1)


def tops(hand: Cards, out: Cards) -> Cards:
    """The cards of a hand that nothing still out beats in their own suit."""
    found = 0
    for suit in SUITS:
        found |= above(highest(out & suit)) if out & suit else suit
    return hand & found


def married(hand: Cards) -> Cards:
    """The cards that are part of a marriage: kings with their queens, and four aces."""
    queens = hand & hand >> 1 & QUEENS
    return queens | queens << 1 | (ACES if hand & ACES == ACES else 0)


def marriage_points(card: Cards) -> int:
    return ACE_MARRIAGE if card & ACES else 40 + 20 * (place(card) // 6)
