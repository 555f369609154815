"""Reads a deal's number as people type it, and as other programs show it."""

import re

_LONGEST = 100
_NUMBER = re.compile(
    r"""(?:\#|№|no\.?)? \s*
        ( \d{1,3} (?:[\s,.'\u2019] \d{3})+ | \d+ )  # In groups of three, or all together.""",
    re.VERBOSE | re.IGNORECASE,
)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\ufeff]")  # They come along with copied text.


def read_deal_number(given: object, last: int) -> int | None:
    """Reads 31999, "# 31999" or "31 999". Gives None for what is no number from 1 to `last`."""
    if isinstance(given, str) and len(given) <= _LONGEST:
        found = _NUMBER.fullmatch(_INVISIBLE.sub("", given).strip())
        given = found and int(re.sub(r"\D", "", found[1]))
    return given if type(given) is int and 1 <= given <= last else None
