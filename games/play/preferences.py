"""Carries a player's wishes about pace into their games, where the table's clocks read them."""

from collections.abc import Collection
from contextlib import suppress
from typing import cast

from accounts.models import Player
from clubcore.problems import Conflict, Forbidden
from games.engine.registry import RULES
from games.engine.table.commands import SetPreferences
from games.engine.table.state import BotSpeed, Preferences
from games.log import read, write
from games.play import admission, attendance


def of(player: Player, kind: str) -> Preferences:
    """On a board of one's own nothing is forced, and the pace of a race is not one's to set."""
    if RULES[kind].own_boards:
        return Preferences()
    return Preferences(player.play_forced, cast(BotSpeed, player.bot_speed))


def record(player: Player, changed: Collection[str] = Preferences._fields) -> None:
    """Writes the player's preferences into each unfinished game that has others."""
    if set(changed).isdisjoint(Preferences._fields):
        return
    for game_id, kind in list(admission.unfinished_seats(player).values_list("game", "game__kind")):
        with suppress(Conflict, Forbidden):  # Its log is damaged or full, or the seat is gone.
            attendance.ensure_may_come(read.load(game_id), player.ids)
            write.execute(game_id, SetPreferences(player.ids, of(player, kind)))
