"""What a game tells the API's documents of itself, and the pieces that games share."""

from collections.abc import Mapping
from typing import NamedTuple

from clubcore.schemas import ANY_OBJECT, NUMBER, TEXT, Schema, list_of, named

CARD = named(
    "Card",
    TEXT | {"examples": ["TH"]},
    "A rank of `A23456789TJQK`, then a suit of `SCDH`.",
)
CARDS = list_of(CARD)
BY_SEAT = list_of(NUMBER)


class Schemas(NamedTuple):
    """A field that some viewer does not get is `optional`. The documents name each part."""

    state: Schema = ANY_OBJECT
    setup: Schema = ANY_OBJECT
    result: Mapping[str, Schema] = {}  # Its fields beside `reason` and `winners`.
    events: Mapping[str, Schema] = {}  # The `data` of each type.
    new_game: Schema = {}  # An example of what to send beside `kind`.
