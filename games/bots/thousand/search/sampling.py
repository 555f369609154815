"""Deals that agree with all that a seat has seen, weighed by how well they explain the others.

A deal is a row of four sets of cards: each player's hand, and the talon or the discard.
For two, the talon that is not taken lies in place of the third hand.
"""

import math
import random
from typing import cast

import numpy as np

from games.bots.thousand.cardsets import PACK, Cards, count, lowest, points
from games.bots.thousand.evidence import Evidence
from games.bots.thousand.habits import usual_move
from games.bots.thousand.position import DECLARER, Position, Three, added, after, moves
from games.bots.thousand.search.compiling import Floats, Ints, compiled, kernel
from games.bots.thousand.search.instinct import chance_of, learnt
from games.bots.thousand.search.vectors import Weights
from games.bots.thousand.valuation import (
    House,
    bidding_limit,
    cap,
    dealt_to,
    expected_take,
    safe_contract,
    spare,
    usual_parting,
)

# How often a regular, and a strong player, are taken to play any card at all.
_ODD_PLAYS, _ODD_PLAYS_OF_THE_STRONG = 0.15, 0.25
_ODD_CALLS = 0.04  # No bid, pass or discard is held to be less likely than this.
_CANDIDATES = 4  # Deals weighed for each one that is kept.
# A high bid rules out nearly every deal. Then fewer candidates must do, so long as there is one.
_TRIES_A_CANDIDATE, _MOST_TRIES = 30, 2_000_000


def sample(
    evidence: Evidence, house: House, start: Position, played: Ints, n: int, seed: int
) -> Ints:
    """`n` equally likely deals, in no order. The hands hold the cards `played` from `start` too."""
    deals, weights = np.zeros((_CANDIDATES * n, 4), np.int64), np.zeros(_CANDIDATES * n)
    _weigh_candidates(evidence, house, start, played, seed, learnt(), deals, weights)
    reach = weights.cumsum()
    if not reach[-1]:
        raise LookupError("No deal agrees with what the seat has seen.")
    kept = reach.searchsorted((np.arange(n) + 0.5) * reach[-1] / n)
    return cast(Ints, deals[np.random.default_rng(seed).permutation(kept)])


@kernel
def _weigh_candidates(
    evidence: Evidence,
    house: House,
    start: Position,
    played: Ints,
    seed: int,
    instinct: Weights,
    deals: Ints,
    weights: Floats,
) -> None:
    random.seed(seed)  # Numba keeps a generator for each thread.
    row = 0
    for tries in range(_MOST_TRIES):
        if row == len(deals) or (row and tries > _TRIES_A_CANDIDATE * len(deals)):
            return
        if evidence.exchanged:
            hands, dealt, aside, weight = _deal_in_play(evidence, house)
        else:
            hands, aside = _deal_in_auction(evidence, house)
            dealt, weight = hands, 1.0
        if weight:
            weight *= _chance_of_calls(dealt, evidence, house)
        if weight:
            weights[row] = weight * _chance_of_plays(
                hands, aside, evidence.me, start, played, instinct
            )
            deals[row, 0], deals[row, 1], deals[row, 2] = hands
            deals[row, 3] = aside
            row += 1


@compiled
def _draw(cards: Cards, wanted: int) -> Cards:
    drawn = 0
    while cards and wanted > 0:
        if random.random() * count(cards) < wanted:
            drawn, wanted = drawn | lowest(cards), wanted - 1
        cards ^= lowest(cards)
    return drawn


@compiled
def _deal_in_auction(evidence: Evidence, house: House) -> tuple[Three, Cards]:
    hands = evidence.holds
    pool = PACK & ~(hands[0] | hands[1] | hands[2] | evidence.talon)
    for player in range(3):
        drawn = _draw(pool, dealt_to(player, house) - count(hands[player]))
        hands, pool = added(hands, player, drawn), pool ^ drawn
    return hands, pool | evidence.talon


@compiled
def _deal_in_play(evidence: Evidence, house: House) -> tuple[Three, Three, Cards, float]:
    """The hands as played and as dealt, the discard, and a weight: 0 if they cannot be so."""
    hands, lacks, aside = evidence.holds, evidence.lacks, evidence.discard
    one, other = (1, 2) if evidence.me == DECLARER else (3 - evidence.me, DECLARER)
    size = dealt_to(one, house) + house.gives
    discard_is_hidden = other == DECLARER and not house.gives
    pool = PACK & ~(hands[0] | hands[1] | hands[2] | aside)
    drawn = 0 if discard_is_hidden else pool & lacks[other]
    drawn |= _draw(pool & ~drawn & ~lacks[one], size - count(hands[one] | drawn))
    hands, pool = added(hands, one, drawn), pool ^ drawn
    if count(hands[one]) != size or (discard_is_hidden and not _may_be(pool, evidence, house)):
        return hands, hands, aside, 0.0
    weight = 1.0
    if discard_is_hidden:
        aside, weight = _guess_discard(hands[DECLARER], pool, evidence, house)
    hands = added(hands, other, pool & ~aside)

    dealt = added(hands, DECLARER, aside)
    for defender in range(1, 3 if house.gives else 1):
        gift, chance = _guess_gift(hands[defender], evidence.gifts[defender], evidence.talon)
        dealt, weight = added(added(dealt, defender, -gift), DECLARER, gift), weight * chance
    talon = evidence.talon or _draw(dealt[DECLARER], house.players)
    if evidence.me != DECLARER:
        weight *= _chance_of_contract(hands[DECLARER], aside, evidence, house)
    return hands, added(dealt, DECLARER, -talon), aside, weight


@compiled
def _may_be(pool: Cards, evidence: Evidence, house: House) -> bool:
    """Whether these can be the declarer's unseen cards: asked first, as guessing is slow."""
    ten = evidence.holds[DECLARER] | pool
    return (
        count(pool & evidence.lacks[DECLARER]) <= spare(house)
        and cap(ten & ~evidence.talon, house) >= evidence.bids[DECLARER]
        and max(cap(ten, house), evidence.lowest_contract) >= evidence.contract
        and cap(PACK & ~ten & ~evidence.holds[evidence.me], house) >= evidence.bids[3 - evidence.me]
    )


@compiled
def _guess_discard(
    shown: Cards, pool: Cards, evidence: Evidence, house: House
) -> tuple[Cards, float]:
    """The discard that best fits the play, and how near it is to the best of the ten cards."""
    ten, forced = shown | pool, pool & evidence.lacks[DECLARER]
    if random.random() < 0.5:  # Players differ, so any card may be in it.
        forced |= _draw(pool & ~forced, random.randint(0, spare(house) - count(forced)))
    guess = usual_parting(ten, forced, pool, house)
    best = usual_parting(ten, 0, ten, house)
    loss = expected_take(ten ^ best, best, house) - expected_take(ten ^ guess, guess, house)
    return guess, max(_ODD_CALLS, math.exp(-max(loss, 0) / 7))


@compiled
def _guess_gift(hand: Cards, known: Cards, talon: Cards) -> tuple[Cards, float]:
    if known:
        return known, 0.0 if hand & talon & ~known else 1.0
    if count(hand & talon) > 1:
        return 0, 0.0
    choices = hand & talon or hand
    gift = _draw(choices, 1)
    return gift, count(choices) / (2 + points(gift)) ** 2


@compiled
def _chance_of_contract(kept: Cards, aside: Cards, evidence: Evidence, house: House) -> float:
    if evidence.contract > max(evidence.lowest_contract, cap(kept, house)):
        return 0.0
    if not evidence.contract:
        return 1.0
    usual = max(evidence.lowest_contract, safe_contract(kept, aside, house))
    return max(_ODD_CALLS, math.exp(-abs(evidence.contract - usual) / 15))


@compiled
def _chance_of_calls(dealt: Three, evidence: Evidence, house: House) -> float:
    chance = 1.0
    for player in range(house.players):
        if player == evidence.me:
            continue
        most, bid, declined = (
            cap(dealt[player], house),
            evidence.bids[player],
            evidence.passes[player],
        )
        if bid > most:
            return 0.0
        limit = bidding_limit(dealt[player], house) + evidence.daring[player]
        if bid:
            chance *= max(_ODD_CALLS, 1 / (1 + math.exp((bid - limit) / 8)))
        if 0 < declined <= most:
            chance *= max(_ODD_CALLS, 1 / (1 + math.exp((limit - declined) / 8)))
    return chance


@compiled
def _chance_of_plays(
    hands: Three, aside: Cards, me: int, position: Position, played: Ints, instinct: Weights
) -> float:
    """The others are either regulars or strong, and their own cards tell which is likelier."""
    if_regulars = if_strong = 1.0
    for number in range(len(played)):
        player, move = position.turn, played[number]
        hand = hands[player] & ~position.gone
        choices = count(moves(hand, position))
        if player != me and choices > 1:
            out = PACK & ~(hand | position.gone | (aside if player == DECLARER else 0))
            usual = usual_move(hand, out, position)
            liked = chance_of(move, usual, hand, out, position, instinct)
            if_regulars *= (1 - _ODD_PLAYS) * (move == usual) + _ODD_PLAYS / choices
            if_strong *= (1 - _ODD_PLAYS_OF_THE_STRONG) * liked + _ODD_PLAYS_OF_THE_STRONG / choices
        position = after(position, move)
    return if_regulars + if_strong
