"""The games that the club plays. Nothing else above the bots imports a game's folder."""

from games.kinds.forty_thieves import FortyThievesKind
from games.kinds.freecell import FreeCellKind
from games.kinds.kind import Kind
from games.kinds.thousand import ThousandKind
from games.wording import table

KINDS: dict[str, Kind] = {}
REFUSALS = dict(table.REFUSALS)


def register(kind: Kind) -> None:
    """Adds a game whose rules are registered. An app calls it in `AppConfig.ready`."""
    for rule, words in kind.refusals.items():
        if REFUSALS.setdefault(rule, words) != words:
            raise ValueError(f"{kind.name} words the rule {rule}, which is worded already")
    if kind.is_rated and any(other.is_rated for other in KINDS.values()):
        raise ValueError(f"{kind.name} cannot be rated: a player has one rating, of one game")
    KINDS[kind.name] = kind


register(ThousandKind())
register(FortyThievesKind())
register(FreeCellKind())
