"""What each end of a round is worth to one seat, in points of lead over its rivals.

The engine does the scoring, so bolts, the barrel, the dump truck and every house rule count.
In a short game only the order at the end matters, so a lead is worth its chance of lasting.
"""

import math
from collections.abc import Sequence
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
_CONCESSIONS = (0, 35, 75)  # The same for free concessions.
_ON_BARREL = (50, 15, -35)  # Over the barrel's score, by attempts used.
_VICTORY = 330
_RIVAL_SPREAD = 200  # A rival so many points ahead of another matters e times as much.
_ROUND_SPREAD = 60  # With one round to come, so many points make a seat e times as likely to win.
_LAST_SPREAD = 3  # With none, a near miss still counts for something, as the takes are estimates.
_POINTS_SHARE = 0.05  # A short game that is as good as decided is still played for points.


class Stakes:
    """For a round with these players, the declarer first."""

    def __init__(self, known: Knowledge, players: list[int], *, dark: bool) -> None:
        self._rules, self._golden, self._dark = known.rules, known.view["golden"], dark
        self._standings = [known.standings[seat] for seat in players]
        weights = _weights(known)
        self._weights = [weights[seat] for seat in players]
        self._known, self._players, self._left = known, players, known.rounds_left
        self._lasting = 1.0 if self._left is None else min(1.0, self._left / 4)

    def need(self, contract: Ints | int) -> Ints | int:
        """The least take that makes the contract."""
        return contract - (STEP // 2 if self._rules.round_declarer else 0)

    def of_contract(self, contract: Ints | int, chance: Floats | float) -> Floats:
        """What the declarer's result adds to the lead."""
        made, failed = self._results()
        step = contract // STEP
        value: Floats = self._weights[0] * (chance * made[step] + (1 - chance) * failed[step])
        return value

    def of_defence(self, takes: Ints) -> Floats:
        """What the defenders' takes are worth. The last axis of `takes` goes by player."""
        return self._lead([0, *self._defenders_gains(takes)])

    def of_each(self, contracts: Ints | int, made: Floats, takes: Ints) -> Floats:
        """What each ending is worth. `made` is 1 or 0, and broadcasts with the other two."""
        if_made, if_failed = self._results()[:, contracts // STEP]
        return self._value([np.where(made, if_made, if_failed), *self._defenders_gains(takes)])

    def on_average(self, contracts: Ints, chances: Floats, takes: Ints) -> Floats:
        """The worth of each first move and contract, given its chance and the playouts' takes."""
        if self._left is None:
            defence: Floats = self.of_defence(takes).mean(axis=0)
            return self.of_contract(contracts, chances) + defence[:, None]
        takes = takes[:, :, None]
        made = takes[..., 0] >= self.need(contracts)
        won, lost = (self.of_each(contracts, np.array(end), takes) for end in (1.0, 0.0))
        correction = (chances - made.mean(axis=0)) * (won - lost).mean(axis=0)
        return np.asarray(np.where(made, won, lost).mean(axis=0) + correction)

    def of_conceding(self, contract: int) -> float:
        terms = Terms(0, contract, conceded=True)
        entries = score_round(self._standings, [Take()] * len(self._players), terms, self._rules)
        gains = [
            self._worth(entry.standing) - self._worth(before)
            for before, entry in zip(self._standings, entries, strict=True)
        ]
        return float(self._value(gains))

    def _worth(self, standing: Standing) -> float:
        return _worth(standing, self._rules, self._lasting)

    def _results(self) -> Floats:
        return _declaring(self._standings[0], self._golden, self._dark, self._rules, self._lasting)

    def _defenders_gains(self, takes: Ints) -> list[Floats]:
        steps = np.where(takes == NO_TRICK, -1, (takes + 2) // STEP)
        return [
            _defending(standing, self._golden, self._rules, self._lasting)[steps[..., player]]
            for player, standing in enumerate(self._standings[1:], start=1)
        ]

    def _lead(self, gains: Sequence[Floats | float]) -> Floats:
        return np.asarray(sum(w * gain for w, gain in zip(self._weights, gains, strict=True)))

    def _value(self, gains: Sequence[Floats | float]) -> Floats:
        if self._left is None:
            return self._lead(gains)
        change = self._chance_to_win(gains, self._left) - self._chance_to_win([], self._left + 1)
        # At level scores with rounds to come, this makes a point worth about a point.
        victory = max(_VICTORY, 4 * _spread(self._left))
        return victory * change + _POINTS_SHARE * self._lead(gains)

    def _chance_to_win(self, gains: Sequence[Floats | float], rounds_left: int) -> Floats:
        gained = dict(zip(self._players, gains, strict=False))
        worths = [self._worth(s) + gained.get(n, 0) for n, s in enumerate(self._known.standings)]
        behind = ((worth - worths[self._known.seat]) / _spread(rounds_left) for worth in worths)
        return np.asarray(1 / sum(np.exp(np.minimum(gap, 50)) for gap in behind))


def _spread(rounds_left: int) -> float:
    return _ROUND_SPREAD * math.sqrt(rounds_left) or _LAST_SPREAD


def _weights(known: Knowledge) -> list[float]:
    """1 for the seat itself; its rivals share -1, and the leader has most of it."""
    worths = [_worth(standing, known.rules) for standing in known.standings]
    worths[known.seat] = -math.inf
    threats = [math.exp((worth - max(worths)) / _RIVAL_SPREAD) for worth in worths]
    return [1 if seat == known.seat else -t / sum(threats) for seat, t in enumerate(threats)]


def _worth(standing: Standing, rules: HouseRules, lasting: float = 1.0) -> float:
    """The score, and the `lasting` share of what the marks beside it will bring or cost."""
    if standing.score >= rules.target:
        return rules.barrel_at + _VICTORY
    if standing.barrel is not None:
        return standing.score + lasting * _ON_BARREL[standing.barrel]
    return standing.score - lasting * (_BOLTS[standing.bolts] + _CONCESSIONS[standing.concessions])


def _gain(standing: Standing, take: Take, terms: Terms, rules: HouseRules, lasting: float) -> float:
    (entry,) = score_round([standing], [take], terms, rules)
    return _worth(entry.standing, rules, lasting) - _worth(standing, rules, lasting)


@lru_cache(maxsize=1024)
def _declaring(
    standing: Standing, golden: bool, dark: bool, rules: HouseRules, lasting: float
) -> Floats:
    """Two rows, made and failed, by the contract in steps."""
    terms = [Terms(0, contract, False, golden, dark) for contract in range(0, MOST + 1, STEP)]
    takes = Take(1, MOST), Take(1, 0)
    return np.array([[_gain(standing, take, t, rules, lasting) for t in terms] for take in takes])


@lru_cache(maxsize=1024)
def _defending(standing: Standing, golden: bool, rules: HouseRules, lasting: float) -> Floats:
    """By the take in steps; the last is for no trick."""
    takes = [*(Take(1, points) for points in range(0, MOST + 1, STEP)), Take()]
    return np.array(
        [_gain(standing, take, Terms(1, 0, golden=golden), rules, lasting) for take in takes]
    )
