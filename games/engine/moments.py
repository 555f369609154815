"""Moments: milliseconds inside the engine, RFC 3339 outside it."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

from games.engine.events import Millis

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def to_datetime(moment: Millis) -> datetime:
    return _EPOCH + moment * _MILLISECOND


def from_datetime(moment: datetime) -> Millis:
    return (moment - _EPOCH) // _MILLISECOND


@lru_cache(maxsize=256)  # One commit spells the same two moments for every viewer.
def to_text(moment: Millis) -> str:
    return to_datetime(moment).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def from_text(text: str) -> Millis:
    return from_datetime(datetime.fromisoformat(text))
