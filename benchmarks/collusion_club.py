"""A month in a made-up club: honest regulars, passers-by, and rings among them."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from benchmarks.collusion_games import SKILLS, STYLES, Outcome, play

THANKS_ONLY = "only thanks"  # A ring that plays honestly, and feeds one person's Authority.
_SHARES = (10, 15, 30, 35, 10)  # Of `SKILLS`, in percent.
_POOL, _MASTERS_POOL = 50, 10  # Games played for each line-up. A master's take seconds.
_PASSERS_BY = 3_000

Play = Callable[[tuple[str, ...], int], Sequence[Outcome]]
_play_once = cache(play)


class Person(NamedTuple):
    id: str
    skill: str
    politeness: float  # How often they thank somebody whom they like best.


class Played(NamedTuple):
    people: Sequence[Person]
    outcomes: Sequence[Outcome]
    afterwords: Sequence[tuple[str, str]]


class Group(NamedTuple):
    people: Sequence[Person]  # A ring's gainer first.
    style: str | None  # None for the honest.
    plays_elsewhere: bool  # For a ring, whether any giver does.


class Club:
    """Each game is drawn from a pool of real ones between bots of its people's skills."""

    def __init__(self, seed: int, honest: int, rings: int, played: Play = _play_once) -> None:
        self._seed, self._chance, self._played = seed, random.Random(seed), played
        self._liking = cache(lambda one, other: self._chance.uniform(0.4, 1))
        self.people: list[Person] = []
        self.games: list[Played] = []
        self._passers_by = [self._person() for _ in range(_PASSERS_BY)]
        styles = [*STYLES, THANKS_ONLY]
        self.groups = [self._regulars() for _ in range(honest)]
        self.groups += [self._ring(styles[number % len(styles)]) for number in range(rings)]

    def _person(self, skill: str | None = None) -> Person:
        skill = skill or self._chance.choices(SKILLS, _SHARES)[0]
        self.people.append(
            Person(f"p{len(self.people)}", skill, self._chance.betavariate(0.6, 0.6))
        )
        return self.people[-1]

    def _regulars(self) -> Group:
        size = self._chance.choices((2, 3, 4, 5), (20, 50, 20, 10))[0]
        people, seats = [self._person() for _ in range(size)], min(size, 3)
        for _ in range(round(10 * 6 ** self._chance.random())):
            self._add(self._chance.sample(people, seats))
        went_out = [self._go_out(one, seats) for one in people]
        return Group(people, None, any(went_out))

    def _ring(self, style: str) -> Group:
        chance = self._chance
        givers, seats = chance.choices(((2, 3), (1, 3), (1, 2)), (50, 30, 20))[0]
        people = [self._person(chance.choice(("novice", "club")))]
        people += [self._person() for _ in range(givers)]
        thrown = chance.randint(10, 30)
        flatters = style == THANKS_ONLY or chance.random() < 0.5
        if style == THANKS_ONLY:
            people = [one._replace(politeness=0) for one in people]
        for number in range(thrown + chance.randint(0, thrown // 2)):
            table = [*people, *chance.sample(self._passers_by, seats - len(people))]
            ways = [one.skill for one in table]
            if number < thrown and style in STYLES:
                ways[1 : 1 + givers] = [style] * givers
            self._add(table, ways, [(one.id, people[0].id) for one in people[1:] if flatters])
        self._go_out(people[0], seats)
        went_out = [self._go_out(one, seats) for one in people[1:]]
        return Group(people, style, any(went_out))

    def _go_out(self, person: Person, seats: int) -> bool:
        """Seven in ten also play with strangers."""
        games = self._chance.randint(3, 30) if self._chance.random() < 0.7 else 0
        for _ in range(games):
            self._add([person, *self._chance.sample(self._passers_by, seats - 1)])
        return games > 0

    def _add(
        self,
        table: Sequence[Person],
        ways: Sequence[str] = (),
        flattery: Sequence[tuple[str, str]] = (),
    ) -> None:
        thanks = [
            (one.id, other.id)
            for one in table
            for other in table
            if one != other and self._chance.random() < one.politeness * self._liking(one, other)
        ]
        outcomes = self._outcomes(list(ways) or [one.skill for one in table])
        self.games.append(Played(table, outcomes, sorted({*thanks, *flattery})))

    def _outcomes(self, ways: list[str]) -> list[Outcome]:
        is_thrown = not STYLES.keys().isdisjoint(ways)
        # To keep the pools few, a master plays as `club` beside another, and in a thrown game.
        for number, way in enumerate(ways):
            if way == "master" and (is_thrown or "master" in ways[:number]):
                ways[number] = "club"
        order = list(range(len(ways)))
        if not is_thrown:
            self._chance.shuffle(order)
            order.sort(key=lambda number: ways[number])
        game = self._chance.randrange(_MASTERS_POOL if "master" in ways else _POOL)
        outcomes = self._played(tuple(ways[number] for number in order), self._seed * _POOL + game)
        return [outcomes[order.index(number)] for number in range(len(ways))]
