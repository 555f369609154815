"""What each end of a round is worth to one seat, in points of lead over its rivals.

The engine does the scoring, so bolts, the barrel, the dump truck and every house rule count.
"""

import math
from functools import lru_cache

import numpy as np

from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.search.compiling import Floats, Ints
from games.bots.thousand.search.playouts import NO_TRICK
from games.bots.thousand.search.solver import MOST
from games.engine.thousand.deck import STEP
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.scoring import Take, Terms, score_round
from games.engine.thousand.state import Standing

_BOLTS = (0, 20, 55)  # The share of the third bolt's penalty that is already on its way.
_ON_BARREL = (50, 15, -35)  # Over the barrel's score, by attempts used.
_VICTORY = 330
_RIVAL_SPREAD = 200  # A rival so many points ahead of another matters e times as much.


class Stakes:
    """For a round with these players, the declarer first."""

    def __init__(self, known: Knowledge, players: list[int], *, dark: bool) -> None:
        self._rules, self._golden, self._dark = known.rules, known.view["golden"], dark
        self._standings = [known.standings[seat] for seat in players]
        weights = _weights(known)
        self._weights = [weights[seat] for seat in players]

    def need(self, contract: Ints | int) -> Ints | int:
        """The least take that makes the contract."""
        return contract - (STEP // 2 if self._rules.round_declarer else 0)

    def of_contract(self, contract: Ints | int, chance: Floats | float) -> Floats:
        made, failed = _declaring(self._standings[0], self._golden, self._dark, self._rules)
        step = contract // STEP
        value: Floats = self._weights[0] * (chance * made[step] + (1 - chance) * failed[step])
        return value

    def of_defence(self, takes: Ints) -> Floats:
        """What the defenders' takes are worth. The last axis of `takes` goes by player."""
        value = np.zeros(takes.shape[:-1])
        for player in (1, 2):
            gains = _defending(self._standings[player], self._golden, self._rules)
            steps = np.where(takes[..., player] == NO_TRICK, -1, (takes[..., player] + 2) // STEP)
            value += self._weights[player] * gains[steps]
        return value

    def of_conceding(self, contract: int) -> float:
        terms = Terms(0, contract, conceded=True)
        entries = score_round(self._standings, [Take()] * 3, terms, self._rules)
        return sum(
            weight * (_worth(entry.standing, self._rules) - _worth(before, self._rules))
            for weight, before, entry in zip(self._weights, self._standings, entries, strict=True)
        )


def _weights(known: Knowledge) -> list[float]:
    """1 for the seat itself; its rivals share -1, and the leader has most of it."""
    worths = [_worth(standing, known.rules) for standing in known.standings]
    worths[known.seat] = -math.inf
    threats = [math.exp((worth - max(worths)) / _RIVAL_SPREAD) for worth in worths]
    return [1 if seat == known.seat else -t / sum(threats) for seat, t in enumerate(threats)]


def _worth(standing: Standing, rules: HouseRules) -> float:
    if standing.score >= rules.target:
        return rules.barrel_at + _VICTORY
    if standing.barrel is not None:
        return standing.score + _ON_BARREL[standing.barrel]
    return standing.score - _BOLTS[standing.bolts]


def _gain(standing: Standing, take: Take, terms: Terms, rules: HouseRules) -> float:
    (entry,) = score_round([standing], [take], terms, rules)
    return _worth(entry.standing, rules) - _worth(standing, rules)


@lru_cache(maxsize=1024)
def _declaring(standing: Standing, golden: bool, dark: bool, rules: HouseRules) -> Floats:
    """Two rows, made and failed, by the contract in steps."""
    terms = [Terms(0, contract, False, golden, dark) for contract in range(0, MOST + 1, STEP)]
    takes = Take(1, MOST), Take(1, 0)
    return np.array([[_gain(standing, take, t, rules) for t in terms] for take in takes])


@lru_cache(maxsize=1024)
def _defending(standing: Standing, golden: bool, rules: HouseRules) -> Floats:
    """By the take in steps; the last is for no trick."""
    takes = [*(Take(1, points) for points in range(0, MOST + 1, STEP)), Take()]
    return np.array([_gain(standing, take, Terms(1, 0, golden=golden), rules) for take in takes])
