"""Fair shuffles, which anyone can redo from the revealed seed. See docs/fair-deal.md."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

T = TypeVar("T")

SEATING = 0  # The number of the shuffle that seats the players. Deals count from 1.
_WORD_RANGE = 2**32


def commitment(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Shuffler(NamedTuple):
    """All the chance in one game: the seed and the players' entropy, both in hex."""

    seed: str
    entropy: tuple[str, ...] = ()

    def shuffled(self, items: Sequence[T], number: int) -> list[T]:
        """Fisher–Yates, from the last place down."""
        words = self._words(number)
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = _below(place + 1, words)
            result[place], result[other] = result[other], result[place]
        return result

    def _words(self, number: int) -> Iterator[int]:
        key = bytes.fromhex(self.seed)
        for block in count():
            message = f"cardclub/1|{','.join(self.entropy)}|{number}|{block}"
            yield from struct.unpack(">8I", hmac.digest(key, message.encode("ascii"), "sha256"))


def _below(bound: int, words: Iterator[int]) -> int:
    """Skips the few highest words, which would favour the low results."""
    fair_range = _WORD_RANGE - _WORD_RANGE % bound
    while (word := next(words)) >= fair_range:
        pass
    return word % bound
