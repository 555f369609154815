"""The daily deal's days, which begin at 00:00 Moscow time."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.engine import moments
from games.engine.events import Millis
from games.now import now

MOSCOW = ZoneInfo("Europe/Moscow")
ONE_DAY = timedelta(days=1)


def day_of(moment: Millis) -> date:
    return moments.to_datetime(moment).astimezone(MOSCOW).date()


def today() -> date:
    return day_of(now())


def end_of(day: date) -> Millis:
    return moments.from_datetime(datetime.combine(day + ONE_DAY, time(), MOSCOW))
