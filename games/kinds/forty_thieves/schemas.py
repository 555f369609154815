"""Forty Thieves in the API's documents."""

from clubcore.schemas import NUMBER, all_optional, optional, record, told
from games.kinds import solitaire_schemas as solitaire
from games.kinds.schemas import CARD, CARDS, Schemas

_STOCK = {"stock": told(NUMBER, "How many cards are left to draw.")}
_DEAL = {"tableau": solitaire.TABLEAU, "stock": told(CARDS, "In the order of drawing.")}

SCHEMAS = Schemas(
    solitaire.state(
        "FortyThieves",
        solitaire.LAYOUT | _STOCK | {"waste": CARDS},
        solitaire.PROGRESS | _STOCK,
        stock_cards=CARDS,
    ),
    told(
        record(all_optional({"pysol": solitaire.DEAL_NUMBER, **_DEAL})),
        "Either `pysol`, or `tableau` and `stock`.",
    ),
    solitaire.RESULT,
    solitaire.EVENTS
    | {"cards_dealt": record(all_optional(_DEAL)), "card_drawn": record(card=optional(CARD))},
    {"options": {"autoplay": True}},
)
