"""Bots' turns. A search goes to a queue of its own; if it fails or is late, `club` moves."""

import logging
from typing import cast

from celery import current_app

from games.bots.protocol import Level
from games.bots.registry import BOTS
from games.engine.events import Millis
from games.engine.table.commands import BotMove
from games.engine.table.moves import awaits_bot
from games.engine.table.state import Table
from games.log import read, write
from games.play.sight import sight, sight_with_events

SEARCH_PATIENCE: Millis = 4_000
logger = logging.getLogger(__name__)
_under_way: dict[tuple[str, int, int], object] = {}


def take(table: Table, seat: int, late: Millis) -> None:
    level = _level(table, seat)
    bots = BOTS.get(table.terms.kind)
    if bots is None or level not in bots.searching_levels:
        _play(table, seat, level)
    elif (
        late >= SEARCH_PATIENCE and not table.terms.shares_deal
    ):  # There all must meet the same play.
        _play(table, seat, "club")
    else:
        arguments = [table.id, seat, table.seats[seat].moved_seq]
        expires = SEARCH_PATIENCE / 1000
        current_app.send_task("games.tasks.search", arguments, queue="searches", expires=expires)


def stand_in(table: Table, seat: int) -> str:
    """Chooses the move for a seat that missed: in a game with no bots, the first legal one."""
    seen, bots = sight(table, seat), BOTS.get(table.terms.kind)
    return bots.cautious_move(seen) if bots else seen.legal[0]


def search(game_id: str, seat: int, moved_seq: int) -> None:
    """Makes a searching bot's move, once, though its turn often gets two timers."""
    turn, mine = (game_id, seat, moved_seq), object()
    if _under_way.setdefault(turn, mine) is not mine:
        return
    try:
        table = read.load(game_id)
        if awaits_bot(table, seat, moved_seq):
            _play_or_fall_back(table, seat)
    finally:
        del _under_way[turn]


def _play_or_fall_back(table: Table, seat: int) -> None:
    try:
        _play(table, seat, _level(table, seat))
    except Exception:
        logger.exception("a search failed in game %s", table.id)
        _play(table, seat, "club")


def _level(table: Table, seat: int) -> Level:
    return cast(Level, table.seats[seat].bot or "club")


def _play(table: Table, seat: int, level: Level) -> None:
    bots = BOTS.get(table.terms.kind)
    move = bots.move(sight_with_events(table, seat), level) if bots else stand_in(table, seat)
    write.execute(table.id, BotMove(seat, move, table.seats[seat].moved_seq))
