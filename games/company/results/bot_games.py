"""Games with bot accounts. They move nothing of a person's, and rate bots against each other."""

from accounts import directory
from games.bots.levels import levels_played
from games.company.results.skill import Skill
from games.engine.events import Json
from games.engine.table.state import Table
from games.kinds.registry import KINDS
from games.log import read

LADDER = "bots"
# The club's own levels hold the scale still. Each wins about three games in four against two of
# the one below, which on this scale is 15 apart.
HOUSE = {"novice": Skill(10, 1), "club": Skill(25, 1), "master": Skill(40, 1)}


def accounts_at(table: Table) -> int:
    """How many bot accounts sit there. It never changes, since one is made before any game."""
    return sum("is_bot" in tag for tag in directory.name_tags(table.players).values())


def places(table: Table) -> dict[int, int]:
    """Each seat's place, the club's own bots' too, in a game that no person was in."""
    kind, result = KINDS[table.terms.kind], table.result
    assert result is not None
    # A bot that walks out on the club's own abandons the game, which must not spare it the loss.
    is_deserted = result["reason"] == "abandoned" and any(seat.moves for seat in table.seats)
    if not kind.is_rated or not (kind.is_whole(table) or is_deserted):
        return {}
    marks = {
        number: kind.mark(result, number, seat.counts_as_left)
        for number, seat in enumerate(table.seats)
        if seat.has_come
    }
    return {n: 1 + sum(other > mark for other in marks.values()) for n, mark in marks.items()}


def house_places(table: Table, places: dict[int, int]) -> list[Json]:
    has_bots = any(seat.bot for seat in table.seats)
    levels = levels_played(table, read.events(table.id, until=table.seq) if has_bots else ())
    return [{"level": level, "place": places[number]} for number, level in levels.items()]
