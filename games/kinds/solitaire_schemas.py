"""What the solitaires share in the API's documents."""

from clubcore.schemas import (
    FLAG,
    NUMBER,
    TEXT,
    Schema,
    all_optional,
    choice,
    list_of,
    named,
    optional,
    record,
    told,
)
from games.kinds.schemas import BY_SEAT, CARD, CARDS

TABLEAU = told(list_of(CARDS), "The columns, each with its free card last.")
DEAL_NUMBER: Schema = {"type": ["integer", "string"], "description": "As text if it is long."}
RESULT = {"cards": BY_SEAT, "moves": BY_SEAT}

PROGRESS = {"cards": told(NUMBER, "On the foundations."), "moves": NUMBER, "ended": FLAG}
LAYOUT = {
    "tableau": TABLEAU,
    "foundations": list_of(CARDS),
    "cards": PROGRESS["cards"],
    "moves": NUMBER,
    "stuck": told(FLAG, "No move that is left can help."),
}

_STEP = {
    "card": CARD,
    "from": TEXT,
    "to": TEXT,
    "count": optional(NUMBER, "The length of the run, where runs can be moved."),
}
_SHOWN_STEP = named("ShownStep", record(all_optional(_STEP)), "Empty on a board that is hidden.")
EVENTS = {
    "cards_dealt": record(tableau=optional(TABLEAU)),
    "card_moved": _SHOWN_STEP,
    "card_autoplayed": _SHOWN_STEP,
    "move_undone": record(steps=optional(list_of(named("UndoneStep", record(_STEP))))),
    "board_ended": record(reason=choice("cleared", "resigned", "withdrawn")),
}


def state(
    game: str, layout: dict[str, Schema], progress: dict[str, Schema], **secret: Schema
) -> Schema:
    """The board that the viewer may see, if any, beside every seat's progress."""
    whole = named(f"{game}Board", record(layout | secret))
    return record(
        all_optional(layout),
        boards=list_of(named(f"{game}Progress", record(progress))),
        open_boards=optional(list_of(whole), "Every seat's, once the game is open."),
    )
