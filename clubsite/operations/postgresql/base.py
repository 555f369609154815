"""Left alone, the pool makes each caller wait out its timeout while the server is away, and after
a restart it pauses over each of its dead connections in turn."""

import threading
from collections.abc import Callable
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

_KNOCK_SECONDS = 0.25  # How long a caller waits for another's attempt to reach the server.


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool  # Django's stubs lack these two.
    close_pool: Callable[[], None]

    # Shared by the threads, as the pool is.
    _is_reachable = threading.Event()
    _knocking = threading.Lock()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if self._is_reachable.is_set() and (connection := self._from_pool(conn_params)):
            return connection
        self._knock(conn_params)
        return self._wait_for_the_pool(conn_params)

    def _wait_for_the_pool(self, conn_params: dict[str, Any]) -> Any:
        """Raises `PoolTimeout` only if the server is there, so that it means a busy club."""
        try:
            return super().get_new_connection(conn_params)
        except PoolTimeout:
            _reach(conn_params)
            raise

    def _from_pool(self, conn_params: dict[str, Any]) -> Any:
        """None if the connection is dead, and then so are all the others."""
        pool = self.pool
        try:
            connection = self._wait_for_the_pool(conn_params)
        except PoolTimeout:
            raise
        except psycopg.OperationalError:
            self._is_reachable.clear()
            raise
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.Error:
            self._is_reachable.clear()
            connection.close()
            pool.close(timeout=0)
            return None
        return connection

    def _knock(self, conn_params: dict[str, Any]) -> None:
        """One caller at a time connects past the pool, which fails at once and says why."""
        if not self._knocking.acquire(timeout=_KNOCK_SECONDS):
            raise psycopg.OperationalError("the database does not answer")
        try:
            if not self._is_reachable.is_set():
                _reach(conn_params)
                if self.pool.closed:
                    self.close_pool()  # Django then makes a new one.
                self._is_reachable.set()
        finally:
            self._knocking.release()


def _reach(conn_params: dict[str, Any]) -> None:
    """Raises unless the server answers. PgBouncer takes a connection even while it is away."""
    with psycopg.connect(**conn_params) as connection:
        connection.autocommit = True
        connection.execute("SELECT 1")
