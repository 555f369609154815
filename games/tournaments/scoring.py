"""A tournament's points. It needs no database."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

Results = Sequence[Sequence[int]]  # One table's: by seat, then by round.


def matchpoints(results: Sequence[int]) -> list[int]:
    """Gives each 2 for every other result that is lower, and 1 for every one that is equal."""
    in_order = sorted(results)
    return [bisect_left(in_order, own) + bisect_right(in_order, own) - 1 for own in results]


def by_places(tables: Sequence[Results]) -> list[list[int]]:
    """Each table's points by seat: 4, 2 and 0, shared on a tie."""
    return [matchpoints([sum(rounds) for rounds in table]) for table in tables]


def by_duplicate(tables: Sequence[Results]) -> list[list[int]]:
    """Each table's points by seat, from comparing the holders of each hand."""
    points = [[0] * len(table) for table in tables]
    for seat, holders in enumerate(zip(*tables, strict=True)):
        for results in zip(*holders, strict=True):
            for table, won in enumerate(matchpoints(results)):
                points[table][seat] += won
    return points
