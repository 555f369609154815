"""The counting trainer's exercises: cards to add up, and the sum worked out."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from clubcore.phrases import Phrase
from games.engine.cards import SUITS, Card, Suit
from games.engine.thousand.deck import CARD_WORTH, DECK, PLAYERS, worth
from games.engine.thousand.marriages import MARRIAGE_POINTS
from games.engine.thousand.scoring import rounded
from games.wording.cards import card_name

TRICK, PILE, PILE_WITH_MARRIAGES = 1, 2, 3

TASKS = {
    TRICK: Phrase("What is this trick worth?", "Сколько очков в этой взятке?"),
    PILE: Phrase("What are these tricks worth?", "Сколько очков в этих взятках?"),
    PILE_WITH_MARRIAGES: Phrase(
        "You defended, took these tricks and declared these marriages. What do you write down?",
        "Вы защищались, взяли эти взятки и объявили эти марьяжи. Сколько вам запишут?",
    ),
}
_WORKED_OUT = Phrase(
    "{terms} = {sum}. A defender would write down {rounded}.",
    "{terms} = {sum}. Защитнику запишут {rounded}.",
)
_CARD_TERM = Phrase("{points} ({card})", "{points} ({card})")
_MARRIAGE_TERM = Phrase("{points} (marriage)", "{points} (марьяж)")


class Count(NamedTuple):
    level: int
    cards: Sequence[Card]
    marriages: Sequence[Suit] = ()

    @property
    def sum(self) -> int:
        return worth(self.cards) + sum(MARRIAGE_POINTS[suit] for suit in self.marriages)

    @property
    def rounded(self) -> int:
        return rounded(self.sum)

    @property
    def expected(self) -> int:
        return self.rounded if self.level == PILE_WITH_MARRIAGES else self.sum

    @property
    def why(self) -> Phrase:
        return _WORKED_OUT.fill(terms=self.terms, sum=self.sum, rounded=self.rounded)

    @property
    def terms(self) -> Phrase:
        terms = [_CARD_TERM.fill(card=card_name(c), points=CARD_WORTH[c]) for c in self.cards]
        terms += [_MARRIAGE_TERM.fill(points=MARRIAGE_POINTS[suit]) for suit in self.marriages]
        return Phrase(*map(" + ".join, zip(*terms, strict=True)))


def draw(level: int, rng: Random) -> Count:
    tricks = 1 if level == TRICK else rng.randint(2, 5)
    marriages = rng.randint(1, 2) if level == PILE_WITH_MARRIAGES else 0
    return Count(level, rng.sample(DECK, tricks * PLAYERS), rng.sample(SUITS, marriages))
