"""Lengths of time."""

from datetime import timedelta

from clubcore.phrases import Phrase

_UNITS = (
    (86_400, Phrase("d", "дн")),
    (3_600, Phrase("h", "ч")),
    (60, Phrase("min", "мин")),
    (1, Phrase("s", "с")),
)


def span(length: timedelta) -> Phrase:
    """To two units at most: "3 h 5 min". Seconds count only under a minute."""
    seconds = round(abs(length.total_seconds()))
    units = [unit for unit in _UNITS[:-1] if unit[0] <= seconds][:2] or [_UNITS[-1]]
    parts: list[Phrase] = []
    for size, name in units:
        count, seconds = divmod(seconds, size)
        if count or not parts:
            parts.append(Phrase(f"{count} {name.en}", f"{count} {name.ru}"))
    return joined(parts, " ")


def joined(phrases: list[Phrase], separator: str) -> Phrase:
    return Phrase(separator.join(p.en for p in phrases), separator.join(p.ru for p in phrases))
