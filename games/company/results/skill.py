"""The arithmetic of the rating, on openskill's scale: a newcomer is 25, give or take 25/3."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce(limit_sigma=True)
_START, _SCALE = 1000, 40  # As shown, a newcomer is 1000.
SETTLED_GAMES = 10
SETTLED_OPPONENTS = 5  # Different members.


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def value(self) -> int:
        """The cautious end of the estimate, so that a lucky start does not top the board."""
        return round(_START + _SCALE * (self.mu - 3 * self.sigma))

    @property
    def deviation(self) -> int:
        return round(_SCALE * self.sigma)


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """A shared place is worth the mean of the ways in which it could have been decided. The
    model's own ties can be worth less than the place below."""
    outcomes = [
        _MODEL.rate([[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills], ranks=ranks)
        for ranks in _untied(places)
    ]
    return [
        Skill(fmean(one.mu for (one,) in new), fmean(one.sigma for (one,) in new), old.games + 1)
        for old, *new in zip(skills, *outcomes, strict=True)
    ]


def after_leaving(skill: Skill, stayers: Sequence[Skill], places: Sequence[int]) -> Skill:
    """Last behind those who stayed. It grows no surer, which could raise the value shown."""
    last = after_game([*stayers, skill], [*places, max(places) + 1])[-1]
    return last._replace(sigma=skill.sigma)


def pooled(skills: Sequence[Skill]) -> Skill:
    """Estimates of one person made apart: their evidence adds up, and the common prior counts once.

    So a merge moves nobody else's rating, and needs no game rated again.
    """
    prior, repeats = Skill(), len(skills) - 1
    precision = sum(s.sigma**-2 for s in skills) - repeats * prior.sigma**-2
    weighted = sum(s.mu * s.sigma**-2 for s in skills) - repeats * prior.mu * prior.sigma**-2
    return Skill(weighted / precision, precision**-0.5, sum(s.games for s in skills))


def _untied(places: Sequence[int]) -> Iterator[list[float]]:
    """Yields the ranks of each strict order that keeps to these places."""
    seats, in_order = range(len(places)), sorted(places)
    for order in permutations(seats):
        if [places[seat] for seat in order] == in_order:
            yield [1.0 + order.index(seat) for seat in seats]
