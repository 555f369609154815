"""Deals that are known by a number: reading one as people type it, and the usual generator."""

import re
from collections.abc import Iterator

_LONGEST = 100
_NUMBER = re.compile(
    r"""(?:game|deal|игра|расклад)? \s*
        (?:[\#\uff03№]|no\.?)? \s*
        ( \d{1,3} (?:[\s,.'\u2019] \d{3})+ | \d+ )  # In groups of three, or all together.""",
    re.VERBOSE | re.IGNORECASE,
)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\ufeff]")  # They come along with copied text.


def read_deal_number(given: object, last: int) -> int | None:
    """Reads 31999, "Game #31999" or "31 999". Gives None for what is no number from 1 to `last`."""
    if isinstance(given, str) and len(given) <= _LONGEST:
        found = _NUMBER.fullmatch(_INVISIBLE.sub("", given).strip())
        given = found and int(re.sub(r"\D", "", found[1]))
    return given if type(given) is int and 1 <= given <= last else None


def microsoft_rand(seed: int) -> Iterator[int]:
    """Yields what `rand` of Microsoft's C library gives after `srand(seed)`."""
    while True:
        seed = (214013 * seed + 2531011) % 2**31
        yield seed >> 16
