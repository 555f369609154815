"""Who has a socket open, and to which game. Sockets are rows, tied to their process's heartbeat."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from django.db import close_old_connections, transaction
from django.db.models import QuerySet

from accounts.models import Player
from clubcore.ids import new_id
from clubcore.problems import DATABASE_AWAY, NotFound
from clubcore.threads import in_thread
from games.engine.events import Millis
from games.engine.table.commands import Reconnect
from games.log import derived, read, write
from games.models import OpenSocket, Process
from games.now import now
from games.play import attendance

DEAD_AFTER: Millis = 10_000
PROCESS_ID = new_id()
NO_GAME = ""

logger = logging.getLogger(__name__)
_unrecorded_closings: list[int] = []  # Sockets that closed while the database was away.


def opened(game_id: str, player: Player, page: str = "") -> int:
    row = OpenSocket(process_id=PROCESS_ID, game_id=game_id, player=player, page=page)
    row.save()
    return int(row.pk)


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


def closed(row_id: int) -> None:
    try:
        if row := OpenSocket.objects.select_related("player").filter(id=row_id).first():
            _close(row)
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
    for row in orphans.select_related("player")[:50]:  # The rest can wait for the next sweep.
        _close(row)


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
                loop.create_task(in_thread(closed, _unrecorded_closings.pop()))  # noqa: RUF006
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
