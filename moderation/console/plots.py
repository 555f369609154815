"""The geometry of a bar plot by days. `console/plot.html` draws it."""

import math
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from clubcore.phrases import Phrase

WIDTH, HEIGHT = 560, 190
LEFT, TOP, FLOOR = 66, 12, 164


class Bar(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    middle: int
    day: date
    text: str | None  # None on a day with nothing to measure.
    is_over: bool


class Rule(NamedTuple):
    y: int
    text: str


class Plot(NamedTuple):
    title: Phrase
    note: Phrase
    bars: list[Bar]
    grid: list[Rule]
    limit: Rule | None
    size: tuple[int, int, int] = (WIDTH, HEIGHT, LEFT)


def bars(
    title: Phrase,
    note: Phrase,
    days: Sequence[tuple[date, float | None]],
    spell: Callable[[float], str],
    *,
    step: float,
    limit: float | None = None,
) -> Plot:
    """The scale ends at two `step`s or a multiple of that, so that its middle is round too."""
    highest = max(value or 0 for _, value in days)
    ceiling = 2 * step * max(1, math.ceil(highest / (2 * step)))
    pitch = (WIDTH - LEFT) // len(days)

    def y_of(value: float) -> int:
        return round(FLOOR - (FLOOR - TOP) * value / ceiling)

    def bar(number: int, day: date, value: float | None) -> Bar:
        x, height = LEFT + number * pitch, max(2, FLOOR - y_of(value or 0))
        text = None if value is None else spell(value)
        is_over = limit is not None and (value or 0) > limit
        return Bar(x + 5, FLOOR - height, pitch - 10, height, x + pitch // 2, day, text, is_over)

    grid = [Rule(y_of(level), spell(level)) for level in (ceiling / 2, ceiling)]
    return Plot(
        title,
        note,
        [bar(number, *day) for number, day in enumerate(days)],
        [Rule(FLOOR, "0"), *grid],
        None if limit is None else Rule(y_of(limit), spell(limit)),
    )
