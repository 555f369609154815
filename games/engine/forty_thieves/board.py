"""One seat's board, and what each fact does to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.events import Event
from games.engine.forty_thieves.building import Pile
from games.engine.forty_thieves.deals import COLUMN_COUNT, DECK
from games.engine.forty_thieves.trail import NO_TRAIL, Step
from games.engine.solitaire.rules import Ending
from games.engine.solitaire.trail import Trail

COLUMNS = tuple(f"t{number}" for number in range(COLUMN_COUNT))
FOUNDATIONS = tuple(f"f{number}" for number in range(8))
WASTE = "w"
_INDEX = {place: index for index, place in enumerate((*COLUMNS, *FOUNDATIONS, WASTE))}


class Board(NamedTuple):
    piles: tuple[Pile, ...] = ((),) * len(_INDEX)  # The columns, the foundations, the waste.
    stock: Pile = ()  # In draw order.
    moves: int = 0
    trail: Trail[Step] = NO_TRAIL
    ending: Ending | None = None

    @property
    def tableau(self) -> tuple[Pile, ...]:
        return self.piles[:COLUMN_COUNT]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return self.piles[COLUMN_COUNT:-1]

    @property
    def waste(self) -> Pile:
        return self.piles[-1]

    @property
    def cards(self) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def is_cleared(self) -> bool:
        return self.cards == len(DECK)

    def pile(self, place: str) -> Pile:
        return self.piles[_INDEX[place]]


def arranged(
    tableau: Iterable[Sequence[Card]],
    stock: Sequence[Card],
    waste: Sequence[Card] = (),
    foundations: Iterable[Sequence[Card]] = ((),) * len(FOUNDATIONS),
) -> Board:
    return Board(tuple(map(tuple, (*tableau, *foundations, waste))), tuple(stock))


def after(board: Board, event: Event) -> Board:
    piles, stock, moves, trail, ending = board
    data = event.data
    match event.type:
        case "card_moved":
            source, target = data["from"], data["to"]
            trail = trail.pushed((source, target, False))
            return Board(shifted(piles, source, target), stock, moves + 1, trail, ending)
        case "card_drawn":
            piles = (*piles[:-1], (*piles[-1], data["card"]))
            return Board(piles, stock[1:], moves + 1, NO_TRAIL, ending)
        case "card_autoplayed":
            source, target = data["from"], data["to"]
            if trail.latest:  # What follows from a draw is as final as the draw.
                trail = trail.pushed((source, target, True))
            return Board(shifted(piles, source, target), stock, moves, trail, ending)
        case "move_undone":
            for step in data["steps"]:
                piles, trail = shifted(piles, step["from"], step["to"]), trail.popped()
            return Board(piles, stock, moves + 1, trail, ending)
        case "board_ended":
            return Board(piles, stock, moves, NO_TRAIL, data["reason"])
    return board


def shifted(piles: tuple[Pile, ...], source: str, target: str) -> tuple[Pile, ...]:
    """The piles with the last card of one laid on another."""
    changed, giver = list(piles), _INDEX[source]
    changed[giver] = piles[giver][:-1]
    changed[_INDEX[target]] += piles[giver][-1:]
    return tuple(changed)
