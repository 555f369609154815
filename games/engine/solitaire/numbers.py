"""Deals that are known by a number."""

import re
import unicodedata
from collections.abc import Iterator

# "No" is what NFKC makes of "№". A separator counts only before a group of three digits.
_TYPED = re.compile(
    r"(?:game|deal|игра|расклад)? ?(?:#|no\.?)? ?"
    r"([0-9]{1,30}|[0-9]{1,3}(?:[ ,.'’][0-9]{3}){1,9})"
)


def read_number(given: object, last: int) -> int | None:
    """Read a number from 1 to `last` as people write it: 11982, "#11982", "№ 11 982"."""
    if isinstance(given, str):
        text = " ".join(unicodedata.normalize("NFKC", given).lower().split())
        if typed := _TYPED.fullmatch(text):
            given = int(re.sub("[^0-9]", "", typed[1]))
    return given if type(given) is int and 1 <= given <= last else None


def microsoft_rand(seed: int) -> Iterator[int]:
    """Yield what `rand` of Microsoft's C library gives after `srand(seed)`."""
    while True:
        seed = (214013 * seed + 2531011) % 2**31
        yield seed >> 16
