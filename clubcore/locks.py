"""A lock by name, for what has no row of its own to lock."""

import threading
import zlib
from contextlib import AbstractContextManager, nullcontext

from django.db import connection

_sqlite_writer = threading.RLock()


def acquire(name: str) -> None:
    """One transaction at a time, of those that give this name. SQLite has but one in any case."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(name.encode())])


def turn_to_write() -> AbstractContextManager[object]:
    """For writers that come often, around their transaction. Left to SQLite, one who finds another
    writing sleeps for longer and longer, and may miss many a gap; here it wakes at the first."""
    is_needed = connection.vendor == "sqlite" and not connection.in_atomic_block
    return _sqlite_writer if is_needed else nullcontext()
