"""What a solver says of a board."""

from typing import Literal, NamedTuple


class Solution(NamedTuple):
    verdict: Literal["winnable", "lost", "unknown"]
    line: list[str] | None = None
