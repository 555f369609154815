"""Bots' turns. A search goes to a queue of its own; if it fails or is late, `club` moves."""

import logging
from collections.abc import Iterable
from typing import Any, cast

from django.utils.functional import SimpleLazyObject

from clubcore import metrics, queues
from games.bots.protocol import Level, Sight
from games.bots.registry import BOTS
from games.clocks.batches import contained, execute_all
from games.engine.events import Millis
from games.engine.table import deadlines
from games.engine.table.commands import BotMove
from games.engine.table.moves import awaits_bot
from games.engine.table.state import Table
from games.log import read, write
from games.log.commit import Commit
from games.now import now
from games.play.sight import sight, sight_with_events

SEARCH_PATIENCE: Millis = 4_000
logger = logging.getLogger(__name__)
_under_way: dict[tuple[str, int, int], object] = {}


def due(table: Table, up_since: Millis) -> dict[int, Millis]:
    """The seats whose bots have paused long enough, and how late each is."""
    at = now()
    return {
        seat: at - max(paused_until, up_since)
        for seat, paused_until in deadlines.of_bots(table).items()
        if paused_until <= at
    }


def is_searched(table: Table, seat: int, late: Millis) -> bool:
    """Whether the seat's move is for a search to find."""
    # Where other tables share the deal, all must meet the same play.
    return _searches(table, seat) and (late < SEARCH_PATIENCE or table.terms.shares_deal)


def take(table: Table, seat: int, late: Millis) -> None:
    if is_searched(table, seat, late):
        _ask_for_search(table, seat)
    else:
        write.execute(table.id, _quick_move(table, seat))


def take_all(tables: Iterable[Table], up_since: Millis) -> None:
    """Takes every turn that is due at these tables. Their ordinary moves share one commit."""
    moves: list[tuple[Table, BotMove]] = []
    for table in tables:
        with contained(table.id):
            for seat, late in due(table, up_since).items():
                if is_searched(table, seat, late):
                    _ask_for_search(table, seat)
                else:
                    moves.append((table, _quick_move(table, seat)))
    execute_all(moves)


def stand_in(table: Table, seat: int) -> str:
    """Chooses the move for a seat that missed: in a game with no bots, the first legal one."""
    seen, bots = sight(table, seat), BOTS.get(table.terms.kind)
    return bots.cautious_move(seen) if bots else seen.legal[0]


def search(game_id: str, seat: int, moved_seq: int) -> None:
    """Makes a searching bot's move, once, though a search that is long may be asked for again."""
    turn, mine = (game_id, seat, moved_seq), object()
    if _under_way.setdefault(turn, mine) is not mine:
        return
    try:
        table = read.load(game_id)
        if awaits_bot(table, seat, moved_seq):
            execute_all([(table, _searched_move(table, seat))])
    finally:
        del _under_way[turn]


def count_weaker_moves(commit: Commit) -> None:
    if commit.events and commit.events[0].by == "weaker":
        metrics.WEAKER_BOT_MOVES.inc()


def _ask_for_search(table: Table, seat: int) -> None:
    turn = [table.id, seat, table.seats[seat].moved_seq]
    queues.send_once("games.tasks.search", turn, queue="searches", expires=SEARCH_PATIENCE / 1000)


def _searched_move(table: Table, seat: int) -> BotMove:
    try:
        move = BOTS[table.terms.kind].move(_sight(table, seat), _level(table, seat))
        table.rules.decide(table.game, seat, move, table.shuffler)  # One that is refused failed.
        return BotMove(seat, move, table.seats[seat].moved_seq)
    except Exception:
        logger.exception("a search failed in game %s", table.id)
        return _quick_move(table, seat)


def _quick_move(table: Table, seat: int) -> BotMove:
    """The move of the seat's own bot or, in the place of one that searches, of `club`."""
    moved_seq = table.seats[seat].moved_seq
    if (bots := BOTS.get(table.terms.kind)) is None:
        return BotMove(seat, stand_in(table, seat), moved_seq)
    seen = _sight(table, seat)
    if not _searches(table, seat):
        return BotMove(seat, bots.move(seen, _level(table, seat)), moved_seq)
    return BotMove(seat, bots.move(seen, "club"), moved_seq, is_weaker=len(seen.legal) > 1)


def _sight(table: Table, seat: int) -> Sight:
    """Few bots look back, and reading the events costs more than all the rest of a move."""
    events: Any = SimpleLazyObject(lambda: sight_with_events(table, seat).events)
    return sight(table, seat)._replace(events=events)


def _searches(table: Table, seat: int) -> bool:
    bots = BOTS.get(table.terms.kind)
    return bots is not None and _level(table, seat) in bots.searching_levels


def _level(table: Table, seat: int) -> Level:
    return cast(Level, table.seats[seat].bot or "club")
