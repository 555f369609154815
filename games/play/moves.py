"""Making a move. REST and the socket both come through here."""

import time
from collections.abc import Mapping
from typing import Any

from accounts import directory, sanctions
from clubcore import metrics, problems
from clubcore.phrases import Phrase
from clubcore.threads import in_thread
from games.engine.table.commands import Ids, Move
from games.log import write
from games.log.commit import Commit
from games.play.limits import MOVE_ID_LENGTH

_BAD_MOVE = Phrase(
    'move: give the move as text, such as "pass"', 'move: нужен текст хода, например "pass"'
)
_BAD_ID = Phrase(
    "id: it is text of 1 to {most} characters", "id: нужен текст от 1 до {most} знаков"
).fill(most=MOVE_ID_LENGTH)
_BAD_SEEN = Phrase("seen: it must be a whole number, from 0", "seen: нужно целое число, от 0")


def read_move(ids: Ids, fields: Mapping[str, Any]) -> Move:
    """Validates the fields of a request's body or a socket's message."""
    text, move_id, seen = fields.get("move"), fields.get("id"), fields.get("seen")
    if type(move_id) in (int, float):
        move_id = str(move_id)
    if type(seen) in (str, float):
        seen = _whole_number(seen)
    if not isinstance(text, str):
        raise problems.Invalid(_BAD_MOVE)
    if not (move_id is None or (isinstance(move_id, str) and 0 < len(move_id) <= MOVE_ID_LENGTH)):
        raise problems.Invalid(_BAD_ID)
    if not (seen is None or (type(seen) is int and seen >= 0)):
        raise problems.Invalid(_BAD_SEEN)
    return Move(ids, text, seen, move_id)


def make(game_id: str, move: Move) -> Commit:
    """Stores the move, and returns once it is on disk."""
    with metrics.MOVE_SECONDS.time():
        return _in_transaction(game_id, move)


async def make_on_loop(game_id: str, move: Move) -> Commit:
    """Makes the move as `make` does, by the fast append where that serves."""
    began = time.perf_counter()  # The histogram's own timer costs a fiftieth of a move.
    try:
        commit = await write.try_fast(game_id, move)
        return commit or await in_thread(_in_transaction, game_id, move)
    finally:
        metrics.MOVE_SECONDS.observe(time.perf_counter() - began)


def _in_transaction(game_id: str, move: Move) -> Commit:
    try:
        return write.execute(game_id, move)
    except problems.Conflict:
        # A ban is the likelier reason for a seat left.
        sanctions.ensure_not_banned(directory.find(move.ids[0]))
        raise


def _whole_number(value: Any) -> int:
    try:
        return int(str(value).removesuffix(".0"))
    except ValueError:
        raise problems.Invalid(_BAD_SEEN) from None
