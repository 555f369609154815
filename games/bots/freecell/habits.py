"""Play with no solver: look a little way ahead, and make for the best card that can go up."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from games.engine.cards import RANKS, rank_of
from games.engine.freecell.board import Board, layout, shifted
from games.engine.freecell.building import DECK, run_length
from games.engine.freecell.moves import spelled, steps
from games.engine.solitaire.foundations import Pile

POSITIONS = {"novice": 12, "club": 100}  # How many each level looks beyond.

_RANK = {card: RANKS.index(rank_of(card)) for card in DECK}


@lru_cache(maxsize=1024)
def plan(piles: tuple[Pile, ...], positions: int) -> list[str] | None:
    """Finds moves that send a card up and leave the best board, if any are in sight."""
    start, order = Board(piles), count()
    queue: list[tuple[int, int, Board, list[str]]] = [(0, 0, start, [])]
    seen, gains = {layout(start)}, []
    for _ in range(positions):
        if not queue:
            break
        *_, board, line = heappop(queue)
        for step in steps(board):
            following = Board(shifted(board.piles, step))
            if (known := layout(following)) not in seen:
                seen.add(known)
                longer = [*line, spelled(step)]
                found = (_disorder(following) + len(longer), next(order), following, longer)
                heappush(queue, found)
                if following.cards > start.cards:
                    gains.append(found)
    return min(gains)[-1] if gains else None


def _disorder(board: Board) -> int:
    return sum(map(_of_column, board.tableau)) + 12 * sum(map(len, board.cells))


@lru_cache(maxsize=4096)
def _of_column(column: Pile) -> int:
    """Counts against a column its cards, and more those that bury a lower one."""
    cost, lowest = 6 * bool(column) + 4 * len(column) - 2 * run_length(column), len(RANKS)
    for card in column:
        cost += 6 * (_RANK[card] > lowest)
        lowest = min(lowest, _RANK[card])
    return cost + sum(max(0, 3 - _RANK[card]) * depth for depth, card in enumerate(column[::-1]))
