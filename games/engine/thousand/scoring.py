"""Scoring a round: the result, then the bolt, the barrel and the dump truck."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.thousand import barrel
from games.engine.thousand.deck import STEP, Points, Seat
from games.engine.thousand.entries import Entry, dump_truck, entry_of
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.state import Standing

BOLTS_TO_PENALTY = 3
BOLT_PENALTY: Points = 120
FLAT_CONCESSION: Points = 60
CONCESSIONS_TO_PENALTY = 3
CONCESSION_PENALTY: Points = 120


class Take(NamedTuple):
    tricks: int = 0  # The discard is one, except for two.
    cards: Points = 0
    marriages: Points = 0

    @property
    def points(self) -> Points:
        return self.cards + self.marriages


class Terms(NamedTuple):
    """What a round was played for, and whether it was played at all."""

    declarer: Seat
    contract: Points
    conceded: bool = False
    golden: bool = False
    dark: bool = False
    dealer: Seat | None = None


def rounded(points: Points) -> Points:
    """Rounds to the nearest 5: 17 gives 15, and 18 gives 20."""
    return (points + STEP // 2) // STEP * STEP


def concession(contract: Points, rules: HouseRules) -> Points:
    """What each opponent gains: half the contract, rounded up to a multiple of 5."""
    if rules.concede in ("sixty", "free"):
        return FLAT_CONCESSION
    return (contract + contract % (2 * STEP)) // 2


def is_made(terms: Terms, take: Take, rules: HouseRules) -> bool:
    counted = rounded(take.points) if rules.round_declarer else take.points
    return not terms.conceded and counted >= terms.contract


def score_round(
    standings: Sequence[Standing], takes: Sequence[Take], terms: Terms, rules: HouseRules
) -> list[Entry]:
    entries = [
        _score_seat(seat, standing, takes[seat], terms, rules)
        for seat, standing in enumerate(standings)
    ]
    return barrel.make_room(entries, rules)


def _score_seat(
    seat: Seat, standing: Standing, take: Take, terms: Terms, rules: HouseRules
) -> Entry:
    if seat == terms.dealer:
        return Entry(standing)
    if standing.on_barrel and seat == terms.declarer:
        made = is_made(terms, take, rules)
        return barrel.declare_from_barrel(standing, terms.contract, made, rules)
    if standing.on_barrel:
        return barrel.defend_from_barrel(standing, rules)
    if terms.conceded and seat == terms.declarer and rules.concede == "free":
        entry = _concede_freely(standing)
        return dump_truck(entry, rules) if entry.marks else entry
    entry = entry_of(standing, _result(seat, take, terms, rules))
    if not terms.conceded:
        entry = _bolt(entry, take, rules)
    return dump_truck(barrel.climb(entry, rules), rules)


def _result(seat: Seat, take: Take, terms: Terms, rules: HouseRules) -> Points:
    if seat == terms.declarer:
        result = terms.contract if is_made(terms, take, rules) else -terms.contract
        return 2 * result if terms.golden or terms.dark else result
    result = concession(terms.contract, rules) if terms.conceded else rounded(take.points)
    return 2 * result if terms.golden else result


def _concede_freely(standing: Standing) -> Entry:
    count = standing.concessions + 1
    if count < CONCESSIONS_TO_PENALTY:
        return Entry(standing._replace(concessions=count))
    score = standing.score - CONCESSION_PENALTY
    return Entry(standing).marked("third_concession", score=score, concessions=0)


def _bolt(entry: Entry, take: Take, rules: HouseRules) -> Entry:
    """Gives a bolt to a seat with no trick. A trick worth nothing is still a trick."""
    standing = entry.standing
    if take.tricks and rules.bolts == "in_a_row":
        return entry._replace(standing=standing._replace(bolts=0))
    if take.tricks or rules.bolts == "off":
        return entry
    bolted = entry.marked("bolt", bolts=standing.bolts + 1)
    if bolted.standing.bolts == BOLTS_TO_PENALTY:
        return bolted.marked("third_bolt", score=standing.score - BOLT_PENALTY, bolts=0)
    return bolted
