"""The 24 cards, their order and their worth."""

from collections.abc import Iterable

from games.engine.cards import SUITS, Card

Seat = int
Points = int
Hand = tuple[Card, ...]  # Always in canonical order.

WORTH: dict[str, Points] = {"9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11}  # Low to high.
DECK: Hand = tuple(Card(rank + suit) for suit in SUITS for rank in WORTH)
CARD_WORTH: dict[Card, Points] = {card: WORTH[card[0]] for card in DECK}
DECK_WORTH: Points = sum(CARD_WORTH.values())

PLAYERS = 3
HAND_SIZE = 7
TALON_SIZE = 3
# Two players get ten cards each, and leave two talons of two.
TWO = 2
HAND_SIZE_FOR_TWO = 10
TALON_SIZE_FOR_TWO = 2
STEP: Points = 5  # Bids, contracts and scores are multiples of it.

# A move may name a card that this game lacks. It is refused later, but needs a spelling first.
_ORDER = {
    rank + suit: (suit_place, rank_place)
    for suit_place, suit in enumerate(SUITS)
    for rank_place, rank in enumerate([*"2345678", *WORTH])
}


def in_order(cards: Iterable[Card]) -> Hand:
    """Sorts cards by suit, S C D H, then low to high."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def worth(cards: Iterable[Card]) -> Points:
    return sum(map(CARD_WORTH.__getitem__, cards))


def of_suit(cards: Iterable[Card], suit: str | None) -> Hand:
    return tuple([card for card in cards if card[1] == suit])


def count_rank(cards: Iterable[Card], rank: str) -> int:
    return sum(card[0] == rank for card in cards)
