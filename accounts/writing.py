"""What a player may write for others to read: talk, afterwords, complaints and the like."""

import re

from accounts import naming
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

# Controls other than tab and line breaks, and what turns the direction of the text around it.
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

_NOT_PRINTABLE = Phrase(
    "{field}: control and direction-override characters are not allowed",
    "{field}: управляющие символы и символы смены направления письма недопустимы",
)
_NOTHING_TO_SEE = Phrase(
    "{field}: it has only invisible characters", "{field}: в тексте одни невидимые символы"
)


def check(text: str, field: str = "text") -> None:
    """Whether the text may be empty is for the caller to say."""
    if _UNPRINTABLE.search(text):
        raise Invalid(_NOT_PRINTABLE.fill(field=field))
    if text and not any(map(naming.has_ink, text)):
        raise Invalid(_NOTHING_TO_SEE.fill(field=field))
