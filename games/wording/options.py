"""The shape in which an option is explained."""

from collections.abc import Mapping
from typing import NamedTuple

from clubcore.phrases import Phrase
from games.engine.options import Value


class OptionWording(NamedTuple):
    title: Phrase
    values: Mapping[Value, Phrase]  # What each value means, in a sentence.
