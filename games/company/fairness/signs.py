"""What in two people's games together suggests that one of them plays for the other.

The limits were set on simulated clubs; docs/fair-play.md has their error rates.
"""

from collections.abc import Sequence
from datetime import datetime
from math import sqrt
from statistics import fmean
from typing import NamedTuple

LEAST_GAMES = 8
_MOSTLY = 0.7  # Of the games, for results and afterwords to be one-sided.
_HARDLY = 0.1
_LEAST_ELSEWHERE = 4
_LEAST_CONCEDED, _CONCEDED_SHARE = 12, 0.45


class _Scale(NamedTuple):
    """In points a round."""

    hopeless: int  # Weak but honest players seldom average less.
    poor: int
    slump: int  # Below one's own play in other company. A strong rival explains less.
    luck: int  # Two or three standard deviations of one game.


_FOR_TWO, _FOR_MORE = _Scale(-60, 5, 70, 140), _Scale(-5, 12, 20, 60)


class Showing(NamedTuple):
    """How one person did in one game."""

    person: str
    game: str
    at: datetime
    contest: tuple[str, str, bool]  # The kind, the ladder, and whether it was rated.
    place: int
    left: bool
    points: float | None  # A round. Known of one who stayed in a rated game.
    contracts: int
    conceded: int
    others: int  # The other people at the table.
    thanked: tuple[str, ...]  # Those of them to whom this person sent an afterword.


class Pair(NamedTuple):
    """The figures of one who may be giving, in the games with one who may be gaining."""

    gainer: str
    giver: str
    games: int
    ahead: int
    left: int
    contracts: int
    conceded: int
    afterwords: int
    returned: int
    points: float | None
    points_elsewhere: float | None
    signs: tuple[str, ...]


def weigh(gains: Sequence[Showing], gives: Sequence[Showing], apart: Sequence[Showing]) -> Pair:
    """`gains` and `gives` are the two's showings in the same games, and `apart` the giver's
    in other games of that contest."""
    gainer, giver = gains[0].person, gives[0].person
    here, elsewhere = _points(gives), _points(apart)
    pair = Pair(
        gainer,
        giver,
        games=len(gives),
        ahead=sum(one.place < other.place for one, other in zip(gains, gives, strict=True)),
        left=sum(one.left for one in gives),
        contracts=sum(one.contracts for one in gives),
        conceded=sum(one.conceded for one in gives),
        afterwords=sum(gainer in one.thanked for one in gives),
        returned=sum(giver in one.thanked for one in gains),
        points=round(fmean(here), 1) if here else None,
        points_elsewhere=round(fmean(elsewhere), 1) if elsewhere else None,
        signs=(),
    )
    loses = pair.ahead >= _MOSTLY * pair.games
    scale = _FOR_TWO if gives[0].others == 1 else _FOR_MORE
    shown = {
        "results": loses and _plays_to_lose(here, elsewhere, scale),
        "concessions": loses and _concedes_freely(pair, apart),
        "afterwords": _thanks_only_the_gainer(pair, [*gives, *apart]),
    }
    return pair._replace(signs=tuple(sign for sign in shown if shown[sign]))


def _points(showings: Sequence[Showing]) -> list[float]:
    return [one.points for one in showings if one.points is not None]


def _plays_to_lose(here: Sequence[float], elsewhere: Sequence[float], scale: _Scale) -> bool:
    """Losing is no sign, since friends differ in skill. Playing far below oneself is."""
    if len(here) < LEAST_GAMES:
        return False
    if len(elsewhere) < _LEAST_ELSEWHERE:
        return fmean(here) <= scale.hopeless
    luck = scale.luck * sqrt(1 / len(here) + 1 / len(elsewhere))
    return fmean(here) <= min(scale.poor, fmean(elsewhere) - max(scale.slump, luck))


def _concedes_freely(pair: Pair, apart: Sequence[Showing]) -> bool:
    """Often, and twice as readily as in other company."""
    if pair.conceded < max(_LEAST_CONCEDED, _CONCEDED_SHARE * pair.contracts):
        return False
    contracts, conceded = sum(one.contracts for one in apart), sum(one.conceded for one in apart)
    return pair.conceded * contracts >= 2 * conceded * pair.contracts


def _thanks_only_the_gainer(pair: Pair, own: Sequence[Showing]) -> bool:
    """The polite thank everybody, answered or not."""
    chances = sum(one.others for one in own) - pair.games
    to_others = sum(len(one.thanked) for one in own) - pair.afterwords
    is_one_way = pair.afterwords >= _MOSTLY * pair.games and pair.returned <= _HARDLY * pair.games
    return is_one_way and chances >= LEAST_GAMES and to_others <= _HARDLY * chances
