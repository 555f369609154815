"""Moves in words, as they follow «нужно было» or "starting with"."""

from clubcore.phrases import Phrase
from games.engine.cards import Card
from games.engine.solitaire.foundations import Pile
from games.wording.cards import card_name

_TO_FOUNDATION = Phrase("{card} to a foundation", "отправить {card} в дом")
_ONTO_CARD = Phrase("{card} onto {under}", "положить {card} на {under}")
_INTO_SPACE = Phrase("{card} into an empty column", "положить {card} в пустой ряд")


def laying(card: Card, column: Pile | None) -> Phrase:
    """Words a card's move to a column, or with None to its foundation."""
    if column is None:
        return _TO_FOUNDATION.fill(card=card_name(card))
    if column:
        return _ONTO_CARD.fill(card=card_name(card), under=card_name(column[-1]))
    return _INTO_SPACE.fill(card=card_name(card))
