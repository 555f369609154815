"""Cards, spelled as in the API: rank, then suit. `TH` is the ten of hearts."""

from typing import Literal, NewType

Card = NewType("Card", str)
Suit = Literal["S", "C", "D", "H"]

RANKS = "A23456789TJQK"
SUITS: tuple[Suit, ...] = ("S", "C", "D", "H")

_CARDS = frozenset(rank + suit for rank in RANKS for suit in SUITS)
# The Cyrillic Т («туз») is the ace, though it looks like the Latin ten. U+FE0F trails emoji suits.
_SPELLINGS = str.maketrans("ВДКТ♠♣♦♥", "JQKASCDH", "\ufe0f")


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> Suit:
    return card[1]  # type: ignore[return-value]  # `cast` would cost a call.


def read_card(text: object) -> Card | None:
    """The card that a person typed, in any accepted spelling, or None."""
    if not isinstance(text, str):
        return None
    spelled = "".join(text.split()).upper().translate(_SPELLINGS).replace("10", "T")
    return Card(spelled) if spelled in _CARDS else None
