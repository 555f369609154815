"""How promising a position is."""

import numpy as np
from numpy.typing import NDArray

from games.bots.forty_thieves.search.position import (
    CARD_CODES,
    COLUMNS,
    FOUNDATIONS,
    HEIGHTS,
    KING,
    WASTE,
    Bytes,
)
from games.bots.forty_thieves.weights import Weights
from games.bots.solitaire.compiler import compiled

Floats = NDArray[np.float64]

# A card's reach is 1 where it can be played now, and falls towards 0 the deeper it lies.
# The rows of an outlook hold, by card, the reach of its nearer and of its farther copy.
NEARER, FARTHER = 0, 1


@compiled
def stock_outlook(stock: Bytes, weights: Weights) -> Floats:
    outlook = np.zeros((2, CARD_CODES))
    reach = weights.stock_reach
    for card in stock:
        _note(outlook, card, reach)
        reach *= weights.stock_fade
    return outlook


@compiled
def judge(position: Bytes, stock: Floats, weights: Weights, outlook: Floats) -> float:
    """Higher is better. `stock` is the stock's outlook, and `outlook` is room to work in."""
    for card in range(CARD_CODES):
        outlook[NEARER, card] = stock[NEARER, card]
        outlook[FARTHER, card] = stock[FARTHER, card]
    score = _judge_waste(position, weights, outlook)
    spaces = 0
    for column in range(COLUMNS):
        if position[HEIGHTS + column]:
            score += _judge_column(position, column, weights, outlook)
        else:
            score += weights.further_space if spaces else weights.first_space
            spaces += 1
    return score + _judge_prospects(position, stock, weights, outlook)


@compiled
def _judge_waste(position: Bytes, weights: Weights, outlook: Floats) -> float:
    start, height = 16 * WASTE, int(position[HEIGHTS + WASTE])
    score = weights.waste_card * height
    held, lowest = 0, KING
    for place in range(start, start + height):
        card = int(position[place])
        rank = card & 15
        lowest = min(lowest, rank)
        score += weights.waste_lowness * (KING - rank) + weights.waste_disorder * (rank - lowest)
        score += weights.waste_block * _blocks(held, card)
        held |= 1 << card
    reach = weights.waste_reach
    for place in range(start + height - 1, start - 1, -1):
        _note(outlook, position[place], reach)
        reach *= weights.waste_fade
    return score


@compiled
def _judge_column(position: Bytes, column: int, weights: Weights, outlook: Floats) -> float:
    start, height = 16 * column, int(position[HEIGHTS + column])
    base = int(position[start])
    score = weights.column_card * height + weights.shortness / height
    held, lowest, breaks = 1 << base, base & 15, 0
    for place in range(start + 1, start + height):
        card = int(position[place])
        lowest = min(lowest, card & 15)
        blocks = _blocks(held, card)
        if position[place - 1] == card + 1:
            score += weights.run_block * blocks + weights.run_on_break * (breaks > 0)
        else:
            breaks += 1
            score += weights.column_break + weights.column_block * blocks
            score += weights.column_disorder * ((card & 15) - lowest)
        held |= 1 << card
    if not breaks:
        score += weights.clean_column + weights.clean_rank * (base & 15)
        score += weights.clean_king * (base & 15 == KING)
    reach = 1.0
    for place in range(start + height - 1, start - 1, -1):
        _note(outlook, position[place], reach)
        in_run = place > start and position[place - 1] == position[place] + 1
        reach *= weights.run_fade if in_run else weights.break_fade
    return score


@compiled
def _judge_prospects(position: Bytes, stock: Floats, weights: Weights, outlook: Floats) -> float:
    """How far each foundation, and each column, may soon be built on."""
    score = 0.0
    for suit in range(4):
        taller = int(position[FOUNDATIONS + 2 * suit])
        shorter = int(position[FOUNDATIONS + 2 * suit + 1])
        score += weights.imbalance * (taller - shorter)
        chance = weights.taller_prospect
        for rank in range(taller + 1, KING + 1):
            chance *= outlook[NEARER, 16 * suit + rank]
            score += chance
        chance = weights.shorter_prospect
        for rank in range(shorter + 1, KING + 1):
            chance *= outlook[FARTHER if rank > taller else NEARER, 16 * suit + rank]
            score += chance
    tops = 0
    for column in range(COLUMNS):
        height = position[HEIGHTS + column]
        if height:
            wanted = int(position[16 * column + height - 1]) - 1
            copy = FARTHER if tops >> wanted & 1 else NEARER
            tops |= 1 << wanted
            score += weights.landing * (stock[copy, wanted] + stock[FARTHER, wanted])
            score += weights.building * outlook[copy, wanted]
    return score


@compiled
def _blocks(held: int, card: int) -> bool:
    """Whether a lower card of the suit is among those held, a bit each."""
    return (held >> (card & 48)) & ((1 << (card & 15)) - 1) != 0


@compiled
def _note(outlook: Floats, card: int, reach: float) -> None:
    nearer = outlook[NEARER, card]
    outlook[FARTHER, card] = max(outlook[FARTHER, card], min(nearer, reach))
    outlook[NEARER, card] = max(nearer, reach)
