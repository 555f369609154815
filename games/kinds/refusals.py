"""A refusal in words."""

from clubcore.phrases import Phrase
from games.engine.refusals import Refusal
from games.kinds.registry import REFUSALS
from games.wording.cards import SUIT_NAMES, card_name

__all__ = ["REFUSALS", "explain"]


def explain(refusal: Refusal) -> Phrase:
    facts = {name: _spoken(name, fact) for name, fact in refusal.facts.items()}
    return REFUSALS[refusal.rule].fill(**facts)


def _spoken(name: str, fact: object) -> object:
    if name.endswith("suit"):
        return SUIT_NAMES[str(fact)]
    if name.endswith("card"):
        return card_name(str(fact))
    return fact
