"""Whom a game rates each of its people against."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from games.company.results.skill import Skill, after_game, after_leaving

GAMES_A_DAY = 3
DAY = timedelta(days=1)


class Finisher(NamedTuple):
    id: str
    place: int
    left: bool
    skill: Skill
    is_yardstick: bool = False  # Its skill is fixed, and it may be met any number of times.


class Meetings:
    """The games of the last day in which one id has moved another's rating, on one ladder."""

    def __init__(self) -> None:
        self._games: OrderedDict[frozenset[str], dict[str, datetime]] = OrderedDict()

    def note(self, id: str, rivals: Iterable[str], game_id: str, at: datetime) -> None:
        for rival in rivals:
            pair = frozenset((id, rival))
            self._games[pair] = self._recent(pair, at) | {game_id: at}
            self._games.move_to_end(pair)

    def forget_old(self, now: datetime) -> None:
        """Drops the pairs that have not met for a day, so that a long history takes no room."""
        while self._games and not self._recent(next(iter(self._games)), now):
            self._games.popitem(last=False)

    def has_room(self, id: str, rival: str, at: datetime) -> bool:
        return len(self._recent(frozenset((id, rival)), at)) < GAMES_A_DAY

    def _recent(self, pair: frozenset[str], now: datetime) -> dict[str, datetime]:
        return {game: at for game, at in self._games.get(pair, {}).items() if now - at < DAY}


def rate(
    table: Sequence[Finisher], meetings: Meetings, at: datetime
) -> dict[str, tuple[Skill, list[str]]]:
    """Gives each person's new skill and their rivals: the others who stayed, less those met too
    often that day. Who has no rival is left out."""
    rated: dict[str, tuple[Skill, list[str]]] = {}
    results: dict[tuple[Finisher, ...], list[Skill]] = {}  # Mostly all are in one circle.
    for one in (one for one in table if not one.is_yardstick):
        rivals = [
            other
            for other in table
            if other != one and not other.left and meetings.has_room(one.id, other.id, at)
        ]
        if not rivals:
            continue
        if one.left:
            skill = after_leaving(one.skill, *_skills_and_places(rivals))
        else:
            circle = tuple(other for other in table if other == one or other in rivals)
            if circle not in results:
                results[circle] = after_game(*_skills_and_places(circle))
            skill = results[circle][circle.index(one)]
        rated[one.id] = skill, sorted(rival.id for rival in rivals if not rival.is_yardstick)
    return rated


def _skills_and_places(people: Sequence[Finisher]) -> tuple[list[Skill], list[int]]:
    return [one.skill for one in people], [one.place for one in people]
