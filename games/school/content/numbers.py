"""Numbers as a page prints them."""

from clubcore.phrases import Phrase

# Russian units are abbreviated, so that they suit any number and any case.
_UNITS = (
    (86_400, Phrase("{n} days", "{n} дн."), 2),
    (3_600, Phrase("{n} h", "{n} ч"), 1),
    (60, Phrase("{n} min", "{n} мин"), 2),
)


def duration(seconds: float) -> Phrase:
    """Writes a duration in the largest exact unit, though people say "60 s" and "24 h"."""
    for size, unit, least in _UNITS:
        if seconds % size == 0 and seconds >= least * size:
            return unit.fill(n=int(seconds // size))
    number = f"{seconds:.3f}".rstrip("0").rstrip(".")
    return Phrase(f"{number} s", f"{number.replace('.', ',')} с")


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else numeral(number)
