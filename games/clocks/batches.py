"""Acting in many games at once. A fault in one must not stop the clocks of the others."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from clubcore.problems import DATABASE_AWAY
from games.engine.table.commands import Command
from games.engine.table.state import Table
from games.log import read, write
from games.log.commit import Commit

logger = logging.getLogger(__name__)


def load_all(game_ids: Iterable[str]) -> list[Table]:
    wanted = dict.fromkeys(game_ids, read.END)
    loaded, tables = read.load_all_with_events(wanted), []
    for game_id in wanted:
        with contained(game_id):
            # One that could not be loaded with the others says why when it is loaded alone.
            tables.append(loaded[game_id][0] if game_id in loaded else read.load(game_id))
    return tables


def execute_all(commands: Sequence[tuple[Table, Command]]) -> list[Commit]:
    """Returns the commits of those that did not fail. The ordinary ones are stored together."""
    commits = []
    for (table, command), stored in zip(commands, write.try_fast_all(commands), strict=True):
        with contained(table.id):
            commits.append(stored or write.execute(table.id, command))
    return commits


@contextmanager
def contained(game_id: str) -> Iterator[None]:
    """Logs what goes wrong in this game, and goes on. The sweep will find it still due."""
    try:
        yield
    except DATABASE_AWAY:
        raise
    except read.Damaged:
        pass  # Reading it has reported it.
    except Exception:
        logger.exception("a timer failed in game %s", game_id)
