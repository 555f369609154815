"""The barrel: the last stretch, from which only a contract wins the game."""

from games.engine.thousand.deck import STEP, Points
from games.engine.thousand.entries import Entry, dump_truck, entry_of
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.state import Standing

ATTEMPTS = 3
FALL_COST: Points = 120
FALLS_TO_ZERO = 3


def winning_contract(rules: HouseRules) -> Points:
    """The least contract that reaches the target from the barrel."""
    missing = rules.target - rules.barrel_at
    return missing + -missing % STEP


def climb(entry: Entry, rules: HouseRules) -> Entry:
    if entry.standing.score < rules.barrel_at:
        return entry
    return entry.marked("barrel", score=rules.barrel_at, barrel=0)


def declare_from_barrel(
    standing: Standing, contract: Points, made: bool, rules: HouseRules
) -> Entry:
    if made and contract >= winning_contract(rules):
        return Entry(standing, contract).marked("win", score=rules.target, barrel=None)
    if not made and rules.barrel_failure == "subtract":
        return dump_truck(_fall(entry_of(standing, -contract), rules, cost=0), rules)
    return _use_attempt(standing, rules)


def defend_from_barrel(standing: Standing, rules: HouseRules) -> Entry:
    return _use_attempt(standing, rules) if rules.barrel_attempts == "rounds" else Entry(standing)


def make_room(entries: list[Entry], rules: HouseRules) -> list[Entry]:
    """Pushes off an unshared barrel those who were on it, when another seat climbs on."""
    if rules.barrel_shared or not any("barrel" in entry.marks for entry in entries):
        return entries
    return [
        _fall(entry, rules) if entry.standing.on_barrel and "barrel" not in entry.marks else entry
        for entry in entries
    ]


def _use_attempt(standing: Standing, rules: HouseRules) -> Entry:
    used = (standing.barrel or 0) + 1
    entry = Entry(standing).marked("attempt", barrel=used)
    return _fall(entry, rules) if used == ATTEMPTS else entry


def _fall(entry: Entry, rules: HouseRules, cost: Points = FALL_COST) -> Entry:
    falls = entry.standing.falls + 1
    fallen = entry.marked("fall", score=entry.standing.score - cost, barrel=None, falls=falls)
    if rules.third_fall_zeroes and falls == FALLS_TO_ZERO:
        return fallen.marked("third_fall", score=0, falls=0)
    return fallen
