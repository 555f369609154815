"""The database, at a process's start and stop."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connection

_MIGRATION_LOCK = 1000
_BUSY_SECONDS = 0.5
_LONGEST_IDLE_TRANSACTION = "10s"

logger = logging.getLogger(__name__)


def migrate() -> None:
    """On PostgreSQL, processes that start together take turns."""
    if settings.CLUB_EMBEDDED:
        call_command("migrate", verbosity=0, skip_checks=True)
        return
    # A transaction's lock, on a connection of its own: PgBouncer would misplace a session's.
    connection.ensure_connection()
    with psycopg.connect(**connection.get_connection_params()) as turn:
        turn.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        turn.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        is_done = threading.Event()
        with ThreadPoolExecutor(1) as thread:
            thread.submit(_keep_busy, turn, is_done)
            try:
                call_command("migrate", verbosity=0, skip_checks=True)
            finally:
                is_done.set()


def _keep_busy(turn: psycopg.Connection, is_done: threading.Event) -> None:
    """PgBouncer would end the transaction for being idle, and the lock with it."""
    while not is_done.wait(_BUSY_SECONDS):
        turn.execute("SELECT 1")


def limit_idle_transactions() -> None:
    """So that a process that freezes cannot keep a game locked. Not for commands such as
    `rebuild`, which may think for long between two statements."""
    connection.close()
    if connection.vendor != "postgresql":
        return
    limit = f"-c idle_in_transaction_session_timeout={_LONGEST_IDLE_TRANSACTION}"
    parameters = connection.get_connection_params()
    parameters.setdefault("options", limit)
    try:
        psycopg.connect(**parameters).close()
    except psycopg.OperationalError as error:
        if "unsupported startup parameter" in str(error):
            logger.warning("behind PgBouncer, set its idle_transaction_timeout to 10")
            return
    connection.settings_dict["OPTIONS"].setdefault("options", limit)
    connection.close_pool()  # type: ignore[attr-defined]


def checkpoint() -> None:
    """Leaves a stopped embedded club whole in its one file."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
