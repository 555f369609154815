"""Who has a socket open, and to which game. Sockets are rows, tied to their process's heartbeat."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Container, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from django.db import close_old_connections, transaction
from django.db.models import QuerySet

from accounts import directory
from accounts.models import Player
from clubcore import locks, sql
from clubcore.batches import Batch, Batcher
from clubcore.ids import new_id
from clubcore.problems import DATABASE_AWAY, NotFound
from clubcore.threads import in_thread
from games.engine.events import Millis
from games.engine.table.commands import Ids, Reconnect
from games.log import derived, read, write
from games.models import OpenSocket, Process
from games.now import now
from games.play import attendance

DEAD_AFTER: Millis = 10_000
PROCESS_ID = new_id()
NO_GAME = ""
# Where sockets open and close, so that a crowd of them takes no thread from anything else.
THREAD = ThreadPoolExecutor(1, "sockets")

_OPEN = """
    INSERT INTO games_opensocket (id, game_id, player_id, page, process_id) VALUES {}
    ON CONFLICT DO NOTHING
"""
_WITH_PEOPLE = """
    SELECT socket.id, socket.game_id, COALESCE(player.merged_into_id, player.id)
    FROM games_opensocket socket JOIN accounts_player player ON player.id = socket.player_id
"""
_CLOSING = _WITH_PEOPLE + "WHERE socket.id IN ({})"
_AT_GAMES = _WITH_PEOPLE + "WHERE socket.game_id IN ({})"
_DELETE = "DELETE FROM games_opensocket WHERE id IN ({})"

logger = logging.getLogger(__name__)
_unrecorded_closings: list[int] = []  # Sockets that closed while the database was away.


class Row(NamedTuple):
    """A socket's row, before it is written."""

    id: int
    game_id: str
    player_id: str
    page: str


class _Closing(NamedTuple):
    id: int
    game_id: str
    person_id: str


def new_row_id() -> int:
    """Drawn here, so that many rows go in one statement. The database's own ids are positive."""
    return -1 - secrets.randbits(62)


def opened(game_id: str, player: Player, page: str = "") -> int:
    open_all([row := Row(new_row_id(), game_id, player.id, page)])
    return row.id


def open_all(rows: Iterable[Row | None]) -> None:
    if values := sql.Rows((*row, PROCESS_ID) for row in rows if row):
        with locks.turn_to_write():
            sql.change(_OPEN, values)


def show_page(row_id: int, page: str) -> None:
    OpenSocket.objects.filter(id=row_id).update(page=page)


def living() -> QuerySet[OpenSocket]:
    """The rows of the sockets whose process still beats."""
    beating = Process.objects.filter(beat__gte=now() - DEAD_AFTER)
    return OpenSocket.objects.filter(process_id__in=beating.values("id"))


def is_looking(player: Player, page: str) -> bool:
    return living().filter(player__in=player.ids, page=page).exists()


def arrive(game_id: str, player: Player) -> None:
    """Logs the player's return. Call it after `opened`, so that a racing close sees the row."""
    write.execute(game_id, Reconnect(player.ids))


def arrive_all(coming: Iterable[tuple[str, Ids]]) -> set[str]:
    """Logs together the returns to many games, and returns the games that it did that for."""
    commands: dict[str, list[Reconnect]] = {}
    for game_id, ids in coming:
        commands.setdefault(game_id, []).append(Reconnect(ids))
    with locks.turn_to_write(), transaction.atomic():
        return set(write.execute_all(commands))


def closed(row_id: int) -> None:
    try:
        _close_all([row_id])
    except DATABASE_AWAY:
        _unrecorded_closings.append(row_id)


async def close(row_id: int) -> None:
    """Does what `closed` does, together with the other sockets that are closing."""
    try:
        await _closings.do(row_id)
    except DATABASE_AWAY:
        _unrecorded_closings.append(row_id)


def close_sockets_of_the_dead(up_since: Millis) -> None:
    if up_since > now() - DEAD_AFTER:
        return  # After an outage the living need a moment to beat again.
    dead = Process.objects.filter(beat__lt=now() - DEAD_AFTER)
    dead.delete()
    orphans = OpenSocket.objects.exclude(process_id__in=Process.objects.values("id"))
    if orphans.filter(game_id=NO_GAME).exists():  # On SQLite even an empty DELETE takes the lock.
        orphans.filter(game_id=NO_GAME).delete()
    if some := list(orphans.values_list("id", flat=True)[:50]):  # The rest, at the next sweep.
        _close_all(some)


@asynccontextmanager
async def alive(on_lapse: Callable[[], None]) -> AsyncIterator[None]:
    """Keeps this process's heartbeat, and calls `on_lapse` if it was taken for dead."""
    await in_thread(beat)
    beating = asyncio.create_task(_keep_beating(on_lapse))
    yield
    beating.cancel()
    with suppress(*DATABASE_AWAY):
        await in_thread(Process.objects.filter(id=PROCESS_ID).delete)


async def _keep_beating(on_lapse: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    thread = ThreadPoolExecutor(1, "heartbeat")  # Its own, so that a crowd cannot delay it.
    while True:
        await asyncio.sleep(1)
        try:
            if not await loop.run_in_executor(thread, beat):
                on_lapse()
            while _unrecorded_closings:
                loop.create_task(close(_unrecorded_closings.pop()))  # noqa: RUF006
        except Exception as error:
            logger.warning("the heartbeat was not written: %s", error)


def beat() -> bool:
    """Writes the heartbeat. Returns False if this process is new, or was taken for dead."""
    try:
        if Process.objects.filter(id=PROCESS_ID).update(beat=now()):
            return True
        Process.objects.create(id=PROCESS_ID, beat=now())
        return False
    finally:
        close_old_connections()


def _close_batch(batch: Batch[int]) -> dict[int, None]:
    _close_all(batch.items)
    return dict.fromkeys(batch.items)


def _close_all(row_ids: list[int]) -> None:
    """Closes in one transaction the sockets whose going is ordinary, and then each other one."""
    rows = [_Closing(*row) for row in sql.select(_CLOSING, row_ids)]
    try:
        done = _close_together(rows) if rows else set()
    except DATABASE_AWAY:
        raise
    except Exception as error:
        logger.warning("sockets could not be closed together: %r", error)
        done = set()
    if others := [row.id for row in rows if row.game_id not in done]:
        for row in OpenSocket.objects.select_related("player").filter(id__in=others):
            _close(row)


def _close_together(rows: list[_Closing]) -> set[str]:
    """Does what `_close` does for each row, and returns the games that it did it for."""
    game_ids = {row.game_id for row in rows} - {NO_GAME}
    if not game_ids:
        with locks.turn_to_write():
            sql.change(_DELETE, [row.id for row in rows])
        return {NO_GAME}
    ids = directory.ids_of({row.person_id for row in rows})
    loaded = read.load_all_with_events(dict.fromkeys(game_ids, read.END))
    with locks.turn_to_write(), transaction.atomic():
        held = derived.lock_free(loaded)
        staying = _attended(game_ids, but={row.id for row in rows})
        going: dict[str, set[Ids]] = {game_id: set() for game_id in held}
        for _, game_id, person_id in rows:
            if game_id in held and (game_id, person_id) not in staying:
                going[game_id].add(ids[person_id])
        tables = {game_id: table for game_id, (table, _) in loaded.items()}
        done = attendance.note_all_going(going, tables) | {NO_GAME}
        if deleted := [row.id for row in rows if row.game_id in done]:
            sql.change(_DELETE, deleted)
    for game_id, person_id in _attended(game_ids):  # Who opened a socket meanwhile.
        if game_id in done and ids.get(person_id) in going[game_id]:
            write.execute(game_id, Reconnect(ids[person_id]))
    return done


def _attended(game_ids: set[str], but: Container[int] = ()) -> set[tuple[str, str]]:
    """Each of these games, with each person who has a socket to it."""
    found = sql.select(_AT_GAMES, game_ids)
    return {(game_id, person_id) for id, game_id, person_id in found if id not in but}


def _close(row: OpenSocket) -> None:
    """Deletes a socket's row and logs the disconnection, in one transaction."""
    if row.game_id == NO_GAME:
        row.delete()
        return
    ids = row.player.person.ids
    others = OpenSocket.objects.filter(game_id=row.game_id, player__in=ids)
    row_id = row.pk
    try:
        with transaction.atomic():
            # Two last sockets that close at once take turns, or each would count on the other.
            derived.lock(row.game_id)
            row.delete()
            has_gone = not others.exists() and attendance.note_going(row.game_id, ids)
        if has_gone and others.exists():
            write.execute(row.game_id, Reconnect(ids))
    except DATABASE_AWAY:
        raise
    except Exception as error:  # Left in place, the row would hold up every other game's.
        if not isinstance(error, NotFound | read.Damaged):
            logger.exception("a socket's closing was not logged in game %s", row.game_id)
        OpenSocket.objects.filter(id=row_id).delete()


_closings = Batcher(_close_batch, THREAD)
