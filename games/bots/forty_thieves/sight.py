"""A board as its player knows it."""

from collections import Counter

from games.bots.protocol import Sight
from games.engine.events import Json
from games.engine.forty_thieves.board import Board, arranged
from games.engine.forty_thieves.deals import DECK


def board_seen(sight: Sight) -> Board:
    """The stock holds the cards that are nowhere in sight, sorted: their order is not known."""
    view = sight.view
    piles = (*view["tableau"], *view["foundations"], view["waste"])
    unseen = Counter(DECK) - Counter(card for pile in piles for card in pile)
    stock = sorted(unseen.elements())[: view["stock"]]
    return arranged(view["tableau"], stock, view["waste"], view["foundations"])


def has_autoplay(options: Json) -> bool:
    return bool(options.get("autoplay"))
