"""A board packed into 256 bytes, and the moves on it.

A card is `16 * suit + rank`, the ace being 1, so the card above it is `card + 1` and 0 is no card.
Pile `p` starts at byte `16 * p`: ten columns, which cannot outgrow 16 cards, then the waste.
The piles' heights follow, and then each suit's two foundations, the taller first.
"""

import numpy as np
from numpy.typing import NDArray

from games.bots.solitaire.compiler import compiled
from games.engine.cards import RANKS, SUITS, Card, rank_of, suit_of
from games.engine.forty_thieves.board import Board

Bytes = NDArray[np.int8]
Moves = NDArray[np.int16]

COLUMNS = 10
WASTE = 10
FOUNDATION = 11  # As a move's target.
HEIGHTS = 224
FOUNDATIONS = 236
SIZE = 256
KING = 13
CARD_CODES = 64


def code_of(card: Card) -> int:
    return 16 * SUITS.index(suit_of(card)) + RANKS.index(rank_of(card)) + 1


def packed(board: Board) -> Bytes:
    position = np.zeros(SIZE, np.int8)
    for number, pile in enumerate((*board.tableau, board.waste)):
        position[16 * number : 16 * number + len(pile)] = [code_of(card) for card in pile]
        position[HEIGHTS + number] = len(pile)
    for pile in sorted(filter(None, board.foundations), key=len, reverse=True):
        taller = FOUNDATIONS + 2 * SUITS.index(suit_of(pile[0]))
        position[taller + 1 if position[taller] else taller] = len(pile)
    return position


def spelled(move: int) -> str:
    """A move is `16 * source + target`."""
    source, target = divmod(move, 16)
    giver = "w" if source == WASTE else f"t{source}"
    return f"{giver}>f" if target == FOUNDATION else f"{giver}>t{target}"


@compiled
def top(position: Bytes, pile: int) -> int:
    height = position[HEIGHTS + pile]
    return int(position[16 * pile + height - 1]) if height else 0


@compiled
def foundation_for(position: Bytes, card: int) -> int:
    """The byte of the foundation that takes the card, or 0."""
    taller, below = FOUNDATIONS + 2 * (card >> 4), (card & 15) - 1
    if position[taller] == below:
        return taller
    return taller + 1 if position[taller + 1] == below else 0


@compiled
def lay(position: Bytes, card: int, target: int) -> None:
    if target == FOUNDATION:
        position[foundation_for(position, card)] += 1
    else:
        position[16 * target + position[HEIGHTS + target]] = card
        position[HEIGHTS + target] += 1


@compiled
def shift(position: Bytes, source: int, target: int) -> None:
    card = top(position, source)
    position[HEIGHTS + source] -= 1
    position[16 * source + position[HEIGHTS + source]] = 0
    lay(position, card, target)


@compiled
def settle(position: Bytes, autoplay: bool) -> None:
    """Send up the cards that it cannot hurt to send, or just those that autoplay would.

    Autoplay also sends any two, which can hurt: its twin may have needed that ace more.
    """
    turn = 0
    while turn <= COLUMNS:
        source = turn - 1 if turn else WASTE
        card = top(position, source)
        rank, shorter = card & 15, position[FOUNDATIONS + 2 * (card >> 4) + 1]
        turn += 1
        if card and (shorter == rank - 1 or (autoplay and rank == 2)):  # noqa: SIM102
            if foundation_for(position, card):
                shift(position, source, FOUNDATION)
                turn = 0


@compiled
def cards_up(position: Bytes) -> int:
    cards = 0
    for foundation in range(FOUNDATIONS, FOUNDATIONS + 8):
        cards += int(position[foundation])
    return cards


@compiled
def list_moves(position: Bytes, moves: Moves) -> int:
    """Fill `moves` and count them. Of several empty columns only the first is tried."""
    count, space = 0, -1
    for column in range(COLUMNS - 1, -1, -1):
        if not position[HEIGHTS + column]:
            space = column
    for source in range(WASTE + 1):
        card = top(position, source)
        if not card:
            continue
        if foundation_for(position, card):
            moves[count] = 16 * source + FOUNDATION
            count += 1
        for target in range(COLUMNS):
            if top(position, target) == card + 1:
                moves[count] = 16 * source + target
                count += 1
        if space >= 0 and (source == WASTE or position[HEIGHTS + source] > 1):
            moves[count] = 16 * source + space
            count += 1
    return count
