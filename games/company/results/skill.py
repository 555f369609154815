"""The arithmetic of the rating, on openskill's scale: a newcomer is 25, give or take 25/3."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce(limit_sigma=True)
_START, _SCALE = 1000, 40  # As shown, a newcomer is 1000.
SETTLED_GAMES = 10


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
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        Skill(new.mu, new.sigma, old.games + 1) for (new,), old in zip(rated, skills, strict=True)
    ]


def pooled(skills: Sequence[Skill]) -> Skill:
    """Estimates of one person made apart: their evidence adds up, and the common prior counts once.

    So a merge moves nobody else's rating, and needs no game rated again.
    """
    prior, repeats = Skill(), len(skills) - 1
    precision = sum(s.sigma**-2 for s in skills) - repeats * prior.sigma**-2
    weighted = sum(s.mu * s.sigma**-2 for s in skills) - repeats * prior.mu * prior.sigma**-2
    return Skill(weighted / precision, precision**-0.5, sum(s.games for s in skills))
