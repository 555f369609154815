"""Argon2, one hash at a time and at a low priority: each takes 100 MB and eight threads."""

import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.contrib.auth import hashers

from clubcore import costs

T = TypeVar("T")
_NICENESS = 10


def _give_way() -> None:
    if sys.platform == "linux":  # Where a thread has a priority of its own, and passes it on.
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + _NICENESS)


_thread = ThreadPoolExecutor(1, "hashing", _give_way)


def _in_turn(hash: Callable[[str, str], T], password: str, against: str) -> T:
    def timed() -> tuple[T, float]:
        began = time.monotonic()
        return hash(password, against), time.monotonic() - began

    outcome, seconds = _thread.submit(timed).result()
    costs.charge(seconds)
    return outcome


class Argon2PasswordHasher(hashers.Argon2PasswordHasher):
    def encode(self, password: str, salt: str) -> str:
        return _in_turn(super().encode, password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        return _in_turn(super().verify, password, encoded)
