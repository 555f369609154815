"""FreeCell in the API's documents."""

from clubcore.schemas import TEXT, all_optional, list_of, nullable, record, told
from games.kinds import solitaire_schemas as solitaire
from games.kinds.schemas import CARD, Schemas

_SETUP = {
    "microsoft": solitaire.DEAL_NUMBER,
    "tableau": solitaire.TABLEAU,
    "board": told(TEXT, "A column a line."),
}

SCHEMAS = Schemas(
    solitaire.state(
        "Freecell", solitaire.LAYOUT | {"cells": list_of(nullable(CARD))}, solitaire.PROGRESS
    ),
    told(record(all_optional(_SETUP)), "Exactly one of these."),
    solitaire.RESULT,
    solitaire.EVENTS,
    {"setup": {"microsoft": 617}},
)
