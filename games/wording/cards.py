"""Cards and suits as people say them."""

from clubcore.phrases import Phrase

SUIT_NAMES = {
    "S": Phrase("spades", "пики"),
    "C": Phrase("clubs", "трефы"),
    "D": Phrase("diamonds", "бубны"),
    "H": Phrase("hearts", "червы"),
}
_SIGNS = {"S": "♠", "C": "♣", "D": "♦", "H": "♥"}
_RUSSIAN_RANKS = str.maketrans("JQKA", "ВДКТ")


def card_name(card: str) -> Phrase:
    """`QH` is Q♥, and Д♥ in Russian."""
    rank, sign = card[0].replace("T", "10"), _SIGNS[card[1]]
    return Phrase(rank + sign, rank.translate(_RUSSIAN_RANKS) + sign)
