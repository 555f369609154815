"""Where a deal comes from: the club's shuffle, one of Microsoft's numbers, or the cards given."""

from collections.abc import Sequence

from games.engine.cards import RANKS, Card
from games.engine.deal_numbers import microsoft_rand
from games.engine.events import Json
from games.engine.freecell.board import COLUMNS
from games.engine.freecell.building import DECK
from games.engine.shuffle import Shuffler

LAST_MICROSOFT_DEAL = 2**31 - 1

Tableau = list[list[Card]]


def deal(setup: Json | None, shuffler: Shuffler) -> Tableau:
    """Lay out the columns, from a canonical setup or else from the shuffle."""
    if setup is None:
        return _laid_out(shuffler.shuffled(DECK, 1))
    if "microsoft" in setup:
        return microsoft_deal(int(setup["microsoft"]))
    return [list(column) for column in setup["tableau"]]


def microsoft_deal(number: int) -> Tableau:
    left, dealt = [Card(rank + suit) for rank in RANKS for suit in "CDHS"], []
    chance = microsoft_rand(number)
    while left:
        place = next(chance) % len(left)
        left[place], left[-1] = left[-1], left[place]
        dealt.append(left.pop())
    return _laid_out(dealt)


def _laid_out(cards: Sequence[Card]) -> Tableau:
    """One card to each column in turn."""
    return [list(cards[column :: len(COLUMNS)]) for column in range(len(COLUMNS))]
