"""A lock by name, for what has no row of its own to lock."""

import zlib

from django.db import connection


def acquire(name: str) -> None:
    """One transaction at a time, of those that give this name. SQLite has but one in any case."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(name.encode())])
