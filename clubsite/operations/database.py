"""The database, at a process's start and stop."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection

_MIGRATION_LOCK = 1000
_LONGEST_IDLE_TRANSACTION = "10s"


def migrate() -> None:
    """On PostgreSQL, processes that start together take turns."""
    if settings.CLUB_EMBEDDED:
        call_command("migrate", verbosity=0, skip_checks=True)
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, skip_checks=True)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def limit_idle_transactions() -> None:
    """So that a process that freezes cannot keep a game locked. Not for commands such as
    `rebuild`, which may think for long between two statements."""
    connection.close()
    if connection.vendor == "postgresql":
        limit = f"-c idle_in_transaction_session_timeout={_LONGEST_IDLE_TRANSACTION}"
        connection.settings_dict["OPTIONS"].setdefault("options", limit)
        connection.close_pool()  # type: ignore[attr-defined]


def checkpoint() -> None:
    """Leaves a stopped embedded club whole in its one file."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
