"""One seat's board, and what each fact does to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.events import Event, Json
from games.engine.freecell.building import DECK
from games.engine.solitaire.foundations import Pile
from games.engine.solitaire.rules import Ending
from games.engine.solitaire.trail import Trail

COLUMNS = tuple(f"t{number}" for number in range(8))
CELLS = tuple(f"c{number}" for number in range(4))
FOUNDATIONS = tuple(f"f{number}" for number in range(4))
_INDEX = {place: index for index, place in enumerate((*COLUMNS, *CELLS, *FOUNDATIONS))}


class Step(NamedTuple):
    """Cards that went from one place to another."""

    source: str
    target: str
    length: int = 1
    is_automatic: bool = False

    @property
    def back(self) -> "Step":
        return Step(self.target, self.source, self.length)


class Board(NamedTuple):
    piles: tuple[Pile, ...] = ((),) * len(_INDEX)  # The columns, the cells, the foundations.
    moves: int = 0
    trail: Trail[Step] = Trail()
    ending: Ending | None = None

    @property
    def tableau(self) -> tuple[Pile, ...]:
        return self.piles[: len(COLUMNS)]

    @property
    def cells(self) -> tuple[Pile, ...]:
        return self.piles[len(COLUMNS) : -len(FOUNDATIONS)]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return self.piles[-len(FOUNDATIONS) :]

    @property
    def cards(self) -> int:
        """How many are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def is_cleared(self) -> bool:
        return self.cards == len(DECK)

    def pile(self, place: str) -> Pile:
        return self.piles[_INDEX[place]]


def arranged(
    tableau: Iterable[Sequence[Card]],
    cells: Iterable[Card | None] = (None,) * len(CELLS),
    foundations: Iterable[Sequence[Card]] = ((),) * len(FOUNDATIONS),
) -> Board:
    held = [[card] if card else [] for card in cells]
    return Board(tuple(map(tuple, (*tableau, *held, *foundations))))


def after(board: Board, event: Event) -> Board:
    piles, moves, trail, ending = board
    match event.type:
        case "card_moved":
            step = step_in(event.data)
            return Board(shifted(piles, step), moves + 1, trail.pushed(step), ending)
        case "card_autoplayed":
            step = step_in(event.data)._replace(is_automatic=True)
            return Board(shifted(piles, step), moves, trail.pushed(step), ending)
        case "move_undone":
            for data in event.data["steps"]:
                piles, trail = shifted(piles, step_in(data)), trail.popped()
            return Board(piles, moves + 1, trail, ending)
        case "board_ended":
            return Board(piles, moves, Trail(), event.data["reason"])
    return board


def step_in(data: Json) -> Step:
    """Read a step from an event's data."""
    return Step(data["from"], data["to"], data["count"])


def shifted(piles: tuple[Pile, ...], step: Step) -> tuple[Pile, ...]:
    """The piles with the last cards of one laid on another."""
    changed, giver = list(piles), _INDEX[step.source]
    changed[giver] = piles[giver][: -step.length]
    changed[_INDEX[step.target]] += piles[giver][-step.length :]
    return tuple(changed)


def layout(board: Board) -> frozenset[tuple[bool, Pile]]:
    """What two boards share if they differ only in which column or cell is which."""
    places = enumerate(board.piles[: -len(FOUNDATIONS)])
    return frozenset((index < len(COLUMNS), pile) for index, pile in places if pile)
