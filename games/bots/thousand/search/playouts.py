"""Sampled deals played to the end by players who each see only the own hand.

With open cards nobody ever guesses wrong, so the solver alone misjudges a real table.
The seat itself plays by instinct. So do the others in most deals; in the rest they are regulars.
"""

import numpy as np

from games.bots.thousand.cardsets import PACK, count, highest, lowest
from games.bots.thousand.habits import usual_move
from games.bots.thousand.position import DECLARER, Moves, Position, after, banked, moves
from games.bots.thousand.search.compiling import Ints, compiled, kernel
from games.bots.thousand.search.instinct import best_move, learnt
from games.bots.thousand.search.vectors import Weights
from games.bots.thousand.valuation import House, bidding_limit, cap, safe_contract, usual_parting

NO_TRICK = -1
USUAL = 0  # As a first move: whatever the player would play unprompted.
_ONE_SLIP_IN = 24
_REGULARS_IN_ONE_OF = 3


def play_out(deals: Ints, position: Position, first_moves: Ints, me: int) -> Ints:
    """Each player's take, or `NO_TRICK`, in each deal after each first move."""
    takes = np.empty((len(deals), len(first_moves), 3), np.int64)
    _play_out(deals, position, first_moves, me, learnt(), takes)
    return takes


def exchange(dealt: Ints, house: House) -> tuple[Ints, Ints]:
    """The deals after the usual discard or gift, and the contract that is safe in each."""
    deals, contracts = dealt.copy(), np.empty(len(dealt), np.int64)
    _exchange(deals, house, contracts)
    return deals, contracts


def limits(hands: Ints, daring: Ints, house: House) -> Ints:
    """The highest bid that a regular would make with each hand."""
    found = daring.copy()
    _add_limits(hands, house, found)
    return found


@kernel
def _play_out(
    deals: Ints, start: Position, first_moves: Ints, me: int, weights: Weights, takes: Ints
) -> None:
    for row in range(len(deals)):
        hands, aside = (deals[row, 0], deals[row, 1], deals[row, 2]), deals[row, 3]
        for column in range(len(first_moves)):
            # Every first move meets the same luck, so that luck does not choose between them.
            position, move, luck = start, first_moves[column], 1 + row * 7919
            while hands[position.turn] & ~position.gone:
                player, luck = position.turn, luck * 48271 % 2147483647
                hand = hands[player] & ~position.gone
                if player != me and luck % _ONE_SLIP_IN == 0:
                    move = _any_of(moves(hand, position), luck // _ONE_SLIP_IN)
                elif move == USUAL:
                    out = PACK & ~(hand | position.gone | (aside if player == DECLARER else 0))
                    if player != me and row % _REGULARS_IN_ONE_OF == 0:
                        move = usual_move(hand, out, position)
                    else:
                        move = best_move(hand, out, position, weights)
                position, move = after(position, move), USUAL
            for player in range(3):
                take = position.takes[player] + (banked(aside, start) if player == DECLARER else 0)
                takes[row, column, player] = take if position.takers >> player & 1 else NO_TRICK


@kernel
def _exchange(deals: Ints, house: House, contracts: Ints) -> None:
    for row in range(len(deals)):
        ten = deals[row, DECLARER] | deals[row, 3]
        parted = usual_parting(ten, 0, ten, house)
        contracts[row] = safe_contract(ten ^ parted, parted, house)
        deals[row, DECLARER], deals[row, 3] = ten ^ parted, 0 if house.gives else parted
        if house.gives:
            deals[row, 1] |= lowest(parted)
            deals[row, 2] |= highest(parted)


@kernel
def _add_limits(hands: Ints, house: House, found: Ints) -> None:
    for row in range(len(hands)):
        found[row] = min(cap(hands[row], house), found[row] + bidding_limit(hands[row], house))


@compiled
def _any_of(choices: Moves, luck: int) -> Moves:
    for _ in range(luck % count(choices)):
        choices ^= lowest(choices)
    return lowest(choices)
