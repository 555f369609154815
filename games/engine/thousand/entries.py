"""An entry on the score sheet, as it is worked out rule by rule."""

from typing import Any, Literal, NamedTuple

from games.engine.thousand.deck import Points
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.state import Standing

Mark = Literal[
    "bolt",
    "third_bolt",
    "third_concession",
    "barrel",
    "attempt",
    "fall",
    "third_fall",
    "dump_truck",
    "win",
]

DUMP_TRUCK: Points = 555


class Entry(NamedTuple):
    standing: Standing
    result: Points = 0  # What the round itself gave or cost, before bolts, barrel and dump truck.
    marks: tuple[Mark, ...] = ()

    def marked(self, mark: Mark, **changes: Any) -> "Entry":
        return Entry(self.standing._replace(**changes), self.result, (*self.marks, mark))


def entry_of(standing: Standing, result: Points) -> Entry:
    return Entry(standing._replace(score=standing.score + result), result)


def dump_truck(entry: Entry, rules: HouseRules) -> Entry:
    """Turns a score of exactly 555 or −555 into 0. Bolts stay."""
    fatal = {"both": (DUMP_TRUCK, -DUMP_TRUCK), "plus": (DUMP_TRUCK,), "off": ()}[rules.dump_truck]
    return entry.marked("dump_truck", score=0) if entry.standing.score in fatal else entry
