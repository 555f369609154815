"""A refusal in words."""

from clubcore.phrases import Phrase
from games.engine.refusals import Refusal
from games.kinds.forty_thieves import words as forty_thieves
from games.kinds.thousand import words as thousand
from games.wording import table
from games.wording.cards import SUIT_NAMES, card_name

REFUSALS = table.REFUSALS | thousand.REFUSALS | forty_thieves.REFUSALS


def explain(refusal: Refusal) -> Phrase:
    facts = {name: _spoken(name, fact) for name, fact in refusal.facts.items()}
    return REFUSALS[refusal.rule].fill(**facts)


def _spoken(name: str, fact: object) -> object:
    if name.endswith("suit"):
        return SUIT_NAMES[str(fact)]
    if name.endswith("card"):
        return card_name(str(fact))
    return fact
