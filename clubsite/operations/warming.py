"""Fills numba's cache, so that the first hint or master bot does not wait for the compiler."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings


@contextmanager
def in_the_background() -> Iterator[None]:
    """In a process of its own: in a thread, the compiler would hold the GIL against the clocks."""
    if not settings.CLUB_WARM_UP:
        yield
        return
    compiler = subprocess.Popen(
        [sys.executable, "-m", "clubsite", "warm_up", "--nice"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdout=subprocess.DEVNULL,
    )
    threading.Thread(target=compiler.wait, name="warm-up", daemon=True).start()
    try:
        yield
    finally:
        compiler.kill()
