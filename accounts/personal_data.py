"""What the apps above this one hold about a player, for export and for deletion."""

from collections.abc import Callable
from typing import Any, NamedTuple

from accounts.models import Player


class Holding(NamedTuple):
    export: Callable[[Player], Any]  # Plain JSON, for all of `player.ids`.
    erase: Callable[[Player], None]  # Runs inside the deletion's transaction.


# By the name of its section in the export. Each app adds its own in `AppConfig.ready`.
HOLDINGS: dict[str, Holding] = {}
