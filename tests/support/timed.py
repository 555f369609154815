"""`manage.py`, with a wall clock that a test can move: `python -m tests.support.timed FILE ...`.

FILE holds the seconds by which the clock is off. Python's clocks move, but not the monotonic one,
nor those of the database, Redis or a browser.
"""

import os
import sys
import threading
import time
from pathlib import Path

import time_machine

# A heartbeat from before a leap looks as old as the leap is long, until the next one is written.
_PATIENCE = {"games.clocks.uptime": "SILENCE", "games.sockets.presence": "DEAD_AFTER"}
_SETTLING_SECONDS = 5


def receipt(file, pid):
    """Holds the offset that a process has taken up."""
    return file.with_suffix(f".{pid}")


def _stretch_patience(seconds):
    for name, limit in _PATIENCE.items():
        if module := sys.modules.get(name):
            setattr(module, limit, getattr(module, limit) + round(seconds * 1000))


def _follow(file, clock, offset):
    settling = []
    while True:
        wanted = float(file.read_text())
        leap = wanted - offset
        if leap > 0:
            _stretch_patience(leap)
            settling.append((time.monotonic() + _SETTLING_SECONDS, leap))
        if leap:
            clock.shift(leap)
            offset = wanted
            receipt(file, os.getpid()).write_text(str(offset))
        while settling and settling[0][0] < time.monotonic():
            _stretch_patience(-settling.pop(0)[1])
        time.sleep(0.02)


if __name__ == "__main__":
    from clubsite.cli import main

    file = Path(sys.argv.pop(1))
    offset = float(file.read_text())
    clock = time_machine.travel(time.time() + offset).start()
    time.time()  # The clock starts to tick when it is first read.
    receipt(file, os.getpid()).write_text(str(offset))
    threading.Thread(target=_follow, args=(file, clock, offset), daemon=True).start()
    main()
