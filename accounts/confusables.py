"""The skeleton of a text, by Unicode's UTS #39: texts that can be confused have the same one."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

_LEFT_TO_RIGHT = "\u200e"  # The library's data has it around each right-to-left letter.


def skeleton(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFD", decomposed.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. The prototype is the side with more partners."""
    partners = {
        text.strip(_LEFT_TO_RIGHT): [other["c"].strip(_LEFT_TO_RIGHT) for other in others]
        for text, others in load("confusables.json").items()
    }

    def weight(text: str) -> tuple[int, int, int]:
        return len(partners[text]), len(text), -ord(text[0])

    return {
        ord(text): max([text, *others], key=weight)
        for text, others in partners.items()
        if len(text) == 1
    }
