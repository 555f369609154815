"""A fault in one game must not stop the clocks of the others."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from clubcore.problems import DATABASE_AWAY
from games.log import read

logger = logging.getLogger(__name__)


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
