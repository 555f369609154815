"""What a timer does when it fires. Twice, late, or for a turn that has passed, it does nothing."""

from games.bots.registry import BOTS
from games.clocks import bot_turns, uptime
from games.engine.table import deadlines
from games.engine.table.commands import Expire, Resume
from games.engine.table.state import Table
from games.log import write
from games.now import now
from games.sight import sight


def tick(game_id: str) -> None:
    up_since = uptime.up_since()
    if up_since is None:
        return
    table = write.execute(game_id, Resume(up_since)).table
    if table.status == "finished":
        return
    moment = now()
    closing = deadlines.of_table(table)
    if any(
        due is not None and due <= moment for due in [*deadlines.of_seats(table).values(), closing]
    ):
        table = write.execute(game_id, Expire(_stand_in)).table
    for seat, due in deadlines.of_bots(table).items():
        if due <= moment:
            bot_turns.take(table, seat, late=moment - max(due, up_since))


def _stand_in(table: Table, seat: int) -> str:
    return BOTS[table.terms.kind].cautious_move(sight(table, seat))
