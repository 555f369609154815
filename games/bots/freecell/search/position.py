"""A position as the search keeps it: for each card, what the card lies on.

That says nothing of which column or cell is which, so positions that differ only in that are
equal, and moving a run changes one entry. A card is 4 × rank + suit, with the aces at rank 0.
"""

import numpy as np
from numpy.typing import NDArray

from games.bots.solitaire.compiler import compiled
from games.engine.cards import RANKS, Card
from games.engine.freecell.board import Board

Position = NDArray[np.uint8]

CARDS = tuple(Card(rank + suit) for rank in RANKS for suit in "SCDH")
DECK_SIZE = 52
# What a card may lie on besides another, and what lies on a card that is free.
SPACE, CELL, HOME, NOTHING = 52, 53, 54, 55
MOST_MOVES = 128  # Far more than any position has.

_CODES = {card: code for code, card in enumerate(CARDS)}


def packed(board: Board) -> Position:
    position = np.full(DECK_SIZE, HOME, np.uint8)
    for base, piles in ((SPACE, board.tableau), (CELL, board.cells)):
        for pile in piles:
            under = base
            for card in pile:
                position[_CODES[card]] = under
                under = _CODES[card]
    return position


@compiled
def bears(under: int, card: int) -> bool:
    """Whether the card may lie on the other: one rank lower, and of the other colour."""
    return under < DECK_SIZE and under >> 2 == (card >> 2) + 1 and (under ^ card) & 2 != 0


@compiled
def find_covers(position: Position, covers: Position) -> None:
    """Fill `covers` with what lies on each card."""
    for card in range(DECK_SIZE):
        covers[card] = NOTHING
    for card in range(DECK_SIZE):
        covers[position[card]] = card


@compiled
def is_next_up(position: Position, card: int) -> bool:
    return card < 4 or position[card - 4] == HOME


@compiled
def settle(position: Position, covers: Position) -> None:
    """Send up the cards that nothing can need, as autoplay does, and leave `covers` true."""
    find_covers(position, covers)
    has_moved = True
    while has_moved:
        has_moved = False
        for card in range(DECK_SIZE):
            if position[card] == HOME or covers[card] != NOTHING or not is_next_up(position, card):
                continue
            lower = ((card - 4) ^ 2) & ~1  # It and the next are the cards that could lie here.
            if card < 8 or (position[lower] == HOME and position[lower + 1] == HOME):
                covers[position[card]] = NOTHING
                position[card] = HOME
                has_moved = True


@compiled
def find_moves(position: Position, covers: Position, moves: NDArray[np.int32]) -> int:
    """Fill `moves` with 64 × card + what it would lie on, and give their number."""
    find_covers(position, covers)
    cells, spaces, count = 4, 8, 0
    for card in range(DECK_SIZE):
        cells -= position[card] == CELL
        spaces -= position[card] == SPACE
    for end in range(DECK_SIZE):
        if position[end] == HOME or covers[end] != NOTHING:
            continue
        if is_next_up(position, end):
            moves[count], count = 64 * end + HOME, count + 1
        if cells and position[end] != CELL:
            moves[count], count = 64 * end + CELL, count + 1
        card = end
        for length in range(1, ((cells + 1) << spaces) + 1):
            first = ((card + 4) ^ 2) & ~1
            for under in range(first, min(first + 2, DECK_SIZE)):
                if covers[under] == NOTHING and position[under] <= SPACE:
                    moves[count], count = 64 * card + under, count + 1
            if spaces and position[card] != SPACE and length <= (cells + 1) << (spaces - 1):
                moves[count], count = 64 * card + SPACE, count + 1
            if not bears(int(position[card]), card):
                break
            card = int(position[card])
    return count
