"""Fills numba's cache, so that the first hint or master bot does not wait for the compiler."""

import os
import subprocess
import sys
import threading

from django.conf import settings


def start() -> None:
    """In a process of its own: in a thread, the compiler would hold the GIL against the clocks."""
    if settings.CLUB_WARM_UP:
        compiler = subprocess.Popen(
            [sys.executable, "-m", "clubsite", "warm_up", "--background"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
        )
        threading.Thread(target=compiler.wait, name="warm-up", daemon=True).start()
