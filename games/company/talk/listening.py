"""Brings talk to the game sockets that ask for it. Each reads from the rows, after its cursor."""

import asyncio
import logging
from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.db.models import Max

from accounts import directory
from clubcore.batches import Batch, Batcher
from clubcore.problems import Problem
from clubcore.pubsub import Message, pubsub
from clubcore.revocations import Grounds
from clubcore.sockets import TRY_AGAIN
from games.company.talk import talk
from games.company.talk.models import Line
from games.engine.events import Json
from games.sockets import presence
from games.sockets.consumer import GameSocket

_LINES_AT_A_GO = 100

logger = logging.getLogger(__name__)


class _Reading(NamedTuple):
    lines: list[Json]
    cursor: int  # The last line that this socket was sent, or is never to be sent.
    newest: int  # The game's last line, as of this reading.


def _newest(game_ids: Collection[str]) -> dict[str, int]:
    return dict(
        Line.objects.filter(game_id__in=game_ids).values_list("game_id").annotate(Max("id"))
    )


def _overtaken(keys: Collection[str]) -> Iterable[str]:
    """Finds the readings that a line has overtaken, even if its announcement was lost."""
    readings = [key.split() for key in keys]
    newest = _newest({game_id for game_id, _ in readings})
    return [f"{game_id} {id}" for game_id, id in readings if newest.get(game_id, 0) > int(id)]


_UP_TO_DATE = Grounds(_overtaken)


async def listen(socket: GameSocket) -> None:
    """Sends the lines after `?talk_after=`, or all of them, and then each new one."""
    is_behind, after = asyncio.Event(), socket.parameter("talk_after") or ""
    cursor = int(after) if after.isascii() and after.isdigit() and len(after) < 19 else 0

    def heard(message: Message) -> None:
        is_behind.set()

    pubsub.subscribe(talk.topic(socket.game_id), heard)
    try:
        while True:
            is_behind.clear()
            lines, cursor, newest = await _readings.do((socket, cursor))
            for line in lines:
                socket.post_json({"type": "talk", **line})
            await socket.drain()
            if len(lines) < _LINES_AT_A_GO:
                await _wait(is_behind, f"{socket.game_id} {newest}")
    except Exception as error:
        logger.warning("a table's talk could not be read: %r", error)
        socket.end(TRY_AGAIN)
    finally:
        pubsub.unsubscribe(talk.topic(socket.game_id), heard)


async def _wait(is_behind: asyncio.Event, reading: str) -> None:
    _UP_TO_DATE.watch(reading, is_behind.set)
    try:
        await is_behind.wait()
    finally:
        _UP_TO_DATE.unwatch(reading, is_behind.set)


def _read_all(batch: Batch[tuple[GameSocket, int]]) -> dict[tuple[GameSocket, int], _Reading]:
    """Most sockets that open have nothing to read, and one query says so for them all."""
    newest = _newest({socket.game_id for socket, _ in batch.items})
    return batch.each(lambda asked: _read(*asked, newest.get(asked[0].game_id, 0)))


def _read(socket: GameSocket, cursor: int, newest: int) -> _Reading:
    if newest <= cursor:
        return _Reading([], cursor, newest)
    reader = directory.find(socket.ids[0])
    try:
        talk.open_table(reader, socket.game_id)
    except Problem:  # A spectator, who may yet sit down.
        return _Reading([], cursor, newest)
    lines = talk.for_reader(reader, socket.game_id, cursor).filter(id__lte=newest)
    found = list(lines[:_LINES_AT_A_GO])
    reached = found[-1].pk if len(found) == _LINES_AT_A_GO else newest
    return _Reading(talk.present(found, socket.language), reached, newest)


_readings = Batcher(_read_all, presence.THREAD)
