"""The append for ordinary moves: all those that are waiting share one commit to disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import orjson
from django.db import Error, IntegrityError, connection, transaction
from psycopg.errors import DeadlockDetected

from clubcore import locks
from games.log import hooks
from games.log.append import INSERT, INSERT_ROW
from games.log.commit import Commit, Row

MAX_BATCH = 256
_SMALL_BATCH = 16
_LOCK_SECONDS = 5

# A game's head moves only from the event that the move was decided at, and not for a repeated id.
_SQLITE_HEAD = """
    UPDATE games_game SET seq = %s, due = %s, turns = %s WHERE id = %s AND seq = %s
    AND EXISTS (
        SELECT 1 FROM games_event
        WHERE game_id = games_game.id AND seq = games_game.seq AND at = COALESCE(%s, at)
    )
    AND NOT EXISTS (SELECT 1 FROM games_event WHERE game_id = games_game.id AND receipt = %s)
"""
_HEAD_COLUMNS = ("id", "seq", "due", "turns", "was", "was_at", "receipt")
_POSTGRESQL_ALL = f"""
    WITH moved AS (
        UPDATE games_game game SET seq = head.seq, due = head.due, turns = head.turns
        FROM json_to_recordset(%s::json)
            AS head (
                id text, seq int, due bigint, turns jsonb, was int, was_at bigint, receipt bigint
            )
        WHERE game.id = head.id AND game.seq = head.was AND EXISTS (
            SELECT FROM games_event
            WHERE game_id = head.id AND seq = head.was AND at = COALESCE(head.was_at, at) OFFSET 0
        ) AND NOT EXISTS (
            SELECT FROM games_event WHERE game_id = head.id AND receipt = head.receipt OFFSET 0
        )
        RETURNING game.id
    ), inserted AS (
        {INSERT}
        SELECT e->>0, (e->>1)::int, (e->>2)::int, e->>3, (e->>4)::int, (e->>5)::bigint,
            e->>6, e->>7, e->>8, (e->>9)::bigint
        FROM jsonb_array_elements(%s::jsonb) e WHERE e->>0 IN (SELECT id FROM moved)
    )
    SELECT id FROM moved
"""


def serves(commit: Commit) -> bool:
    """Whether the commit changes only the log, its game's head and what hooks do in batches."""
    return bool(commit.events) and not (commit.reshapes or hooks.needs_own_transaction(commit))


def append_all(commits: list[Commit]) -> set[str]:
    """Stores commits, no two of one game, and returns the ids of the games that took theirs."""
    try:
        with locks.turn_to_write():
            return store_all(commits)
    except Error as error:
        connection.close()
        if isinstance(error.__cause__, DeadlockDetected) or isinstance(error, IntegrityError):
            return set()  # Surely rolled back, so each may try the other append.
        raise


def store_all(commits: list[Commit]) -> set[str]:
    """Does the work of `append_all`, in the transaction under way if there is one."""
    is_sqlite = connection.vendor == "sqlite"
    if not (is_sqlite or any(map(hooks.is_wanted_in_batch, commits))):
        return _on_postgresql(commits)  # One statement needs no transaction around it.
    with transaction.atomic(savepoint=False):
        stored = _on_sqlite(commits) if is_sqlite else _on_postgresql(commits)
        hooks.run_in_transaction(*(commit for commit in commits if commit.table.id in stored))
    return stored


def _on_sqlite(commits: list[Commit]) -> set[str]:
    stored: set[str] = set()
    rows: list[Row] = []
    with connection.cursor() as cursor:
        for commit in commits:
            seq, due, turns = commit.head
            game_id = commit.table.id
            serialized = orjson.dumps(turns).decode()
            cursor.execute(
                _SQLITE_HEAD, (seq, due, serialized, game_id, *commit.base, commit.receipt)
            )
            if cursor.rowcount:
                stored.add(game_id)
                rows += commit.rows()
        cursor.executemany(INSERT_ROW, rows)
    return stored


def _on_postgresql(commits: list[Commit]) -> set[str]:
    in_order = sorted((one.table.id, *one.head, *one.base, one.receipt) for one in commits)
    heads = [dict(zip(_HEAD_COLUMNS, values, strict=True)) for values in in_order]
    rows = [row for commit in commits for row in commit.rows()]
    with connection.cursor() as cursor:
        cursor.execute(_POSTGRESQL_ALL, (orjson.dumps(heads).decode(), orjson.dumps(rows).decode()))
        return {game_id for (game_id,) in cursor.fetchall()}


def _wait_less() -> None:
    """Has this thread tell a mover that SQLite is busy before a page takes the link for dead."""
    if connection.vendor == "sqlite":
        options = connection.settings_dict["OPTIONS"] | {"timeout": _LOCK_SECONDS}
        connection.settings_dict = connection.settings_dict | {"OPTIONS": options}


class GroupCommit:
    """Batches commits on the event loop: while one batch is being stored, the next gathers."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Commit, asyncio.Future[bool]]] = []
        self._storing: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "append", _wait_less)  # It keeps its connection open.

    def append(self, commit: Commit) -> "asyncio.Future[bool]":
        """Queues a commit. The future is False if the log has moved, or has the move's id."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, stored))
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_waiting())
        return stored

    async def _store_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            # Of many, half: the loop then answers those while the database stores the others.
            size = min(MAX_BATCH, max(_SMALL_BATCH, len(self._waiting) // 2))
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            firsts = {commit.table.id: commit for commit, _ in reversed(batch)}
            try:
                ids = await loop.run_in_executor(self._thread, append_all, list(firsts.values()))
            except Exception as error:
                batch, self._waiting = batch + self._waiting, []  # They would only wait to fail.
                for _, stored in batch:
                    if not stored.cancelled():
                        stored.set_exception(error)
                continue
            for commit, stored in batch:
                if not stored.cancelled():
                    stored.set_result(commit.table.id in ids and firsts[commit.table.id] is commit)


group_commit = GroupCommit()
