"""What may be a name, and when two names are the same."""

import unicodedata

from accounts.confusables import skeleton
from clubcore.phrases import Phrase
from clubcore.problems import Invalid

SHORTEST, LONGEST = 2, 30

_BAD_LENGTH = Phrase("a name is 2 to 30 characters long", "в имени должно быть от 2 до 30 знаков")
_BAD_CHARACTER = Phrase(
    "a name cannot hold control, invisible or direction characters, such as U+{code}",
    "в имени не может быть управляющих и невидимых знаков и знаков направления, таких как U+{code}",
)
_TOO_MANY_MARKS = Phrase(
    "a name cannot begin with a combining mark, or pile more than 4 of them on a letter",
    "имя не может начинаться с диакритического знака или нести больше 4 таких знаков на букве",
)

_JOINERS = "\u200c\u200d"  # Persian and the scripts of India are spelt with these, as are emoji.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"  # Letters and marks with no ink.
_VARIANTS = [*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]
_UNSEEN = dict.fromkeys([*map(ord, _JOINERS), *_VARIANTS])
_REFUSED_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
_MOST_MARKS = 4

# The two cases of a letter can have unlike skeletons: «В» has "B", and «в» has "ʙ". These bring
# them together for English and Russian, before the case is folded and after.
_CAPITALS = {"b\u0304": "6", "Γ": "r", "Ʌ": "л"}
_SMALL = str.maketrans(dict(zip("iʙɜĸʜᴛƅ", "lb3khtb", strict=True)) | {"ʍ": "rn", "ю": "lo"})


def key_of(name: str) -> str:
    """The same for names that differ only in case, width, spacing or what cannot be seen."""
    folded = unicodedata.normalize("NFKC", name.translate(_UNSEEN)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def look_of(name: str) -> str:
    """The same for names that look alike, in whatever case, and with «ё» as «е».

    It is stored, so a change here needs a migration that makes it again.
    """
    shape = skeleton(name.translate(_UNSEEN))
    for capital, small in _CAPITALS.items():
        shape = shape.replace(capital, small)
    return skeleton(key_of(shape)).casefold().translate(_SMALL).replace("e\u0308", "e")


def clean(text: str) -> str:
    """The name as it will be shown."""
    for character in text:
        if _is_refused(character):
            raise Invalid(_BAD_CHARACTER.fill(code=f"{ord(character):04X}"))
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name.translate(_UNSEEN).strip()) < SHORTEST or len(name) > LONGEST:
        raise Invalid(_BAD_LENGTH)
    marks = "".join("m" if unicodedata.category(c).startswith("M") else "." for c in name)
    if marks.startswith("m") or "m" * (_MOST_MARKS + 1) in marks:
        raise Invalid(_TOO_MANY_MARKS)
    return name


def has_ink(character: str) -> bool:
    category = unicodedata.category(character)
    return not (character in _BLANKS or category[0] in "MZ" or category in ("Cc", "Cf"))


def _is_refused(character: str) -> bool:
    if character in _JOINERS:
        return False
    return character in _BLANKS or unicodedata.category(character) in _REFUSED_CATEGORIES
