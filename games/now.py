"""The one place where the games read the time."""

import time

from games.engine.events import Millis


def now() -> Millis:
    return time.time_ns() // 1_000_000
