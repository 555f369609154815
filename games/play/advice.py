"""A game's bots, which also give its hints and reviews. A game may have none."""

from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from games.bots.protocol import Bots
from games.kinds.registry import KINDS

_NO_BOTS = Phrase(
    "{game} has no bots, hints or reviews", "в игре {game} нет ботов, подсказок и разборов"
)


def bots_of(kind: str) -> Bots:
    """Returns the game's bots, or refuses the caller who needs them."""
    if (bots := KINDS[kind].bots) is None:
        raise Invalid(_NO_BOTS.fill(game=KINDS[kind].quoted_title))
    return bots
