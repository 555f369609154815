"""A game's past, which never changes: each position, and the record. What was dear is kept."""

import threading

from cachetools import LRUCache

from games.engine import record
from games.engine.table.evolve import replay
from games.engine.table.state import Table
from games.log import read

STRIDE = 100  # Events between two positions that are kept.
_EVENTS_A_QUERY = 10 * STRIDE
_POSITIONS_KEPT = 4_000
_RECORD_BYTES_KEPT = 32 * 1024 * 1024

_positions: LRUCache[tuple[str, int], Table] = LRUCache(_POSITIONS_KEPT)
_records: LRUCache[tuple[str, int, int], bytes] = LRUCache(_RECORD_BYTES_KEPT, getsizeof=len)
_lock = threading.Lock()


def position(game_id: str, seq: int) -> Table:
    """The table after event `seq`, replayed from the nearest position that is kept."""
    table = _kept_position(game_id, seq)
    for start in range(table.seq if table else 0, seq, _EVENTS_A_QUERY):
        events = read.events(game_id, start, min(seq, start + _EVENTS_A_QUERY))
        for first in range(0, len(events), STRIDE):
            table = replay(events[first : first + STRIDE], table)
            if table.seq % STRIDE == 0:
                with _lock:
                    _positions[game_id, table.seq] = table
    if table is None:
        raise read.no_such_game()
    return table


def record_of(finished: Table) -> bytes:
    key = finished.id, finished.seq, finished.at
    with _lock:
        written = _records.get(key)
    if written is None:
        written = record.write(read.events(finished.id))
        if len(written) <= _RECORD_BYTES_KEPT:
            with _lock:
                _records[key] = written
    return written


def forget(game_id: str) -> None:
    """For a log that has lost events, in whose place there may now be others."""
    with _lock:
        for key in [key for key in _positions if key[0] == game_id]:
            del _positions[key]


def _kept_position(game_id: str, seq: int) -> Table | None:
    keys = ((game_id, kept) for kept in range(seq - seq % STRIDE, 0, -STRIDE))
    with _lock:
        table = next((_positions[key] for key in keys if key in _positions), None)
    if table and [event.at for event in read.events(game_id, table.seq - 1, table.seq)] != [
        table.at
    ]:
        forget(game_id)
        return None
    return table
