"""What a piece of work has cost, with what other threads did on its behalf."""

import threading
import time

_elsewhere = threading.local()


def spent() -> float:
    """This thread's seconds of work so far. Only the difference of two readings has a meaning."""
    return time.thread_time() + float(getattr(_elsewhere, "seconds", 0))


def charge(seconds: float) -> None:
    """Counts work that this thread has waited for as its own."""
    _elsewhere.seconds = getattr(_elsewhere, "seconds", 0) + seconds
