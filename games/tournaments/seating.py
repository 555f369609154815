"""Who sits with whom in a tour. It needs no database."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations, product

SEATS = 3
_TRIED_WHOLE = 9  # Up to so many seats, every seating is weighed.
_MOST_STEPS = 50_000  # Of the search for a seating that honours every block.
# Each outweighs any amount of those after it. Last comes the spread of a table's places.
_BLOCK, _TWO_BOTS, _REPEAT, _BOT_AGAIN = 10**15, 10**12, 10**8, 10**5

Seats = tuple[int, ...]  # Places in the standings. Those past the last person are bots.


def seat(
    ranked: Sequence[str], earlier: Iterable[Collection[str]], blocks: Iterable[Collection[str]]
) -> list[list[str]]:
    """Seats people, given from the top of the standings, in threes. A short table gets bots.

    `earlier` has the people of each earlier table, and `blocks` the pairs to keep apart.
    """
    room = _Room(ranked, earlier, blocks)
    places = range(-(-len(ranked) // SEATS) * SEATS)
    if len(places) <= _TRIED_WHOLE:
        tables = min(_seatings(tuple(places)), key=lambda tables: sum(map(room.cost, tables)))
    else:
        tables = room.improved([tuple(places[n : n + SEATS]) for n in places[::SEATS]])
        if any(room.cost(table) >= _BLOCK for table in tables):
            tables = room.improved(room.kept_apart(len(tables)) or tables)
    return [
        [ranked[n] for n in sorted(table) if n < len(ranked)] for table in sorted(tables, key=min)
    ]


def _seatings(places: Seats) -> Iterator[list[Seats]]:
    if not places:
        yield []
        return
    for others in combinations(places[1:], SEATS - 1):
        for rest in _seatings(tuple(n for n in places[1:] if n not in others)):
            yield [(places[0], *others), *rest]


class _Room:
    def __init__(
        self,
        ranked: Sequence[str],
        earlier: Iterable[Collection[str]],
        blocks: Iterable[Collection[str]],
    ) -> None:
        place_of = {id: place for place, id in enumerate(ranked)}
        self._people = len(ranked)
        self._apart: dict[int, set[int]] = {}
        self._pair_costs: Counter[tuple[int, int]] = Counter()
        bots = range(self._people, self._people + SEATS - 1)
        for table in earlier:
            met = sorted(place_of[id] for id in table if id in place_of)
            self._add(combinations(met, 2), _REPEAT)
            self._add(product(met, bots) if len(table) < SEATS else (), _BOT_AGAIN)
        self._add(combinations(bots, 2), _TWO_BOTS)
        for pair in {frozenset(pair) for pair in blocks if set(pair) <= place_of.keys()}:
            for one, other in combinations([place_of[id] for id in pair], 2):
                self._add([(one, other)], _BLOCK)
                self._apart.setdefault(one, set()).add(other)
                self._apart.setdefault(other, set()).add(one)

    def cost(self, table: Seats) -> int:
        (a, b, c), costs = table, self._pair_costs.get
        return costs((a, b), 0) + costs((a, c), 0) + costs((b, c), 0) + max(table) - min(table)

    def improved(self, tables: list[Seats]) -> list[Seats]:
        """Swaps people out of the tables that have a fault: with neighbours first, then further."""
        reach = 1
        while reach < 2 * len(tables):
            has_changed = False
            for number in range(len(tables)):
                if self.cost(tables[number]) >= _BOT_AGAIN:
                    gain, other, swapped = max(self._swaps(tables, number, reach))
                    if gain > 0:
                        (tables[number], tables[other]), has_changed = swapped, True
            reach *= 1 if has_changed else 2
        return tables

    def kept_apart(self, count: int) -> list[Seats] | None:
        """Finds a seating with no block in it, where swaps alone could not."""
        tables: list[list[int]] = [[] for _ in range(count)]
        hardest = sorted(self._apart, key=lambda place: -len(self._apart[place]))
        steps = iter(range(_MOST_STEPS))

        def place_from(index: int) -> bool:
            if index == len(hardest):
                return True
            for table in tables:
                fits = len(table) < SEATS and self._apart[hardest[index]].isdisjoint(table)
                if fits and next(steps, None) is not None:
                    table.append(hardest[index])
                    if place_from(index + 1):
                        return True
                    table.pop()
                if not table:  # The other empty ones are no different.
                    break
            return False

        if not place_from(0):
            return None
        rest = (place for place in range(count * SEATS) if place not in self._apart)
        return [
            tuple(chain(table, (next(rest) for _ in range(SEATS - len(table))))) for table in tables
        ]

    def _swaps(
        self, tables: list[Seats], number: int, reach: int
    ) -> Iterator[tuple[int, int, tuple[Seats, Seats]]]:
        own = tables[number]
        for other, theirs in list(enumerate(tables))[max(0, number - reach) : number + reach + 1]:
            before = self.cost(own) + self.cost(theirs)
            for i, j in product(range(SEATS), repeat=2) if other != number else ():
                first = (*own[:i], theirs[j], *own[i + 1 :])
                second = (*theirs[:j], own[i], *theirs[j + 1 :])
                yield before - self.cost(first) - self.cost(second), other, (first, second)

    def _add(self, pairs: Iterable[tuple[int, int]], cost: int) -> None:
        for one, other in pairs:
            self._pair_costs[one, other] += cost
            self._pair_costs[other, one] += cost
