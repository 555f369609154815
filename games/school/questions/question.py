"""A question, and the two ways to write one: in words, or with a number for its answer."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from clubcore.phrases import Phrase
from games.school.content.numbers import numeral
from games.school.content.thousand_figures import FIGURES
from games.wording.cards import card_name

MOST_WRONG_CHOICES = 3


class Question(NamedTuple):
    text: Phrase
    right: Phrase
    wrong: Sequence[Phrase]
    why: Phrase
    cards: Sequence[str] = ()

    def filled(self, **facts: object) -> "Question":
        """Fills every phrase with the rules' figures and this question's own facts."""
        text, right, why, *wrong = (
            phrase.fill(**{**FIGURES, **facts})
            for phrase in (self.text, self.right, self.why, *self.wrong)
        )
        return Question(text, right, wrong, why, self.cards)


Asker = Callable[[Random], Question]


def fixed(text: Phrase, right: Phrase, wrong: Sequence[Phrase], why: Phrase) -> Asker:
    return lambda rng: Question(text, right, wrong, why).filled()


def numeric(
    text: Phrase, right: int, slips: Iterable[int], why: Phrase, cards: Sequence[str] = ()
) -> Question:
    """Makes a question whose answer is a number.

    `slips` are what the usual mistakes would give. Those that happen to be right are dropped.
    """
    wrong = [slip for slip in dict.fromkeys(slips) if slip != right][:MOST_WRONG_CHOICES]
    answer, *others = (Phrase(numeral(number), numeral(number)) for number in (right, *wrong))
    return Question(text, answer, others, why, cards)


def named(cards: Iterable[str]) -> Phrase:
    return Phrase(*map(" ".join, zip(*map(card_name, cards), strict=True)))
