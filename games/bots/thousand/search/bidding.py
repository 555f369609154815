"""The outlook of each call in the auction.

In each sampled deal the seat plays once as declarer and once as defender. Which of the two a bid
leads to depends on how high the rivals would go with their cards in that deal.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from games.bots.thousand.cardsets import ACES, married
from games.bots.thousand.club import daring
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import amount_of, verb_of
from games.bots.thousand.position import DECLARER
from games.bots.thousand.search.compiling import Floats, Ints
from games.bots.thousand.search.outlook import Effort, Outlook, Outlooks, likely_deals
from games.bots.thousand.search.playouts import USUAL, exchange, limits, play_out
from games.bots.thousand.search.stakes import Stakes
from games.bots.thousand.valuation import CARD_POINTS
from games.engine.thousand.auction import DARK_BID
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import STEP
from games.engine.thousand.talon import LEAST_BID

_DEALS = 400
_SKILL = 3  # Points that a master's discard and search add to the take of its instinct.
_JUMP = 0.5  # The least chance of making it at which a jump to 120 is considered.
_WHIM = 6  # The spread of a rival's limit around a regular's.


class _Round:
    """The sampled deals, played with one of the players as declarer."""

    def __init__(self, known: Knowledge, dealt: Ints, declarer: int) -> None:
        players = known.house.players
        order = [(declarer + step) % players for step in range(players)]
        self._known, self._players = known, [known.players[player] for player in order]
        deals, self._safe = exchange(
            np.ascontiguousarray(dealt[:, [*order, *range(players, 4)]]), known.house
        )
        takes = play_out(deals, known.start, np.array([USUAL]), order.index(0))[:, 0]
        self._stakes = Stakes(known, self._players, dark=False)
        self._takes = takes
        self._take = takes[:, DECLARER] + _SKILL * (declarer == 0)

    def contracts(self, price: Ints | int) -> Ints:
        standing, rules = self._known.standings[self._players[DECLARER]], self._known.rules
        if standing.on_barrel:
            return np.maximum(price, np.full_like(self._safe, winning_contract(rules)))
        return np.maximum(price, np.minimum(self._safe, rules.barrel_at - standing.score))

    def made(self, contracts: Ints | int) -> Floats:
        return np.asarray(self._take >= self._stakes.need(contracts), np.float64)

    def won_at(self, price: Ints | int) -> Floats:
        contracts = self.contracts(price)
        return self._stakes.of_each(contracts, self.made(contracts), self._takes)

    def in_the_dark(self) -> Floats:
        stakes = Stakes(self._known, self._players, dark=True)
        return stakes.of_each(DARK_BID, self.made(DARK_BID), self._takes)


def weigh_dark(known: Knowledge, effort: Effort) -> Outlooks:
    dealt = likely_deals(known, _DEALS, effort)
    mine, stands = _Round(known, dealt, 0), _rival_limits(known, dealt).max(axis=0) <= DARK_BID
    gain = ((mine.in_the_dark() - mine.won_at(LEAST_BID)) * stands).mean()
    chance = float(mine.made(DARK_BID).mean())
    return {"look": Outlook(0, chance), "dark": Outlook(float(gain), chance)}


def weigh_talons(known: Knowledge, effort: Effort) -> Outlooks:
    """For two. Both are face down, so they have one outlook."""
    mine = _Round(known, likely_deals(known, _DEALS, effort), DECLARER)
    outlook = Outlook(float(mine.won_at(known.bid).mean()), float(mine.made(known.bid).mean()))
    return dict.fromkeys(known.legal, outlook)


def weigh_calls(known: Knowledge, effort: Effort, also: Sequence[str]) -> Outlooks:
    dealt = likely_deals(known, _DEALS, effort)
    rivals = _rival_limits(known, dealt)
    resistance, second_wins = rivals.max(axis=0), rivals[-1] > rivals[0]
    mine, *theirs = (_Round(known, dealt, declarer) for declarer in range(len(known.players)))
    first, second = theirs[0], theirs[-1]

    @cache
    def defending(price: int) -> Floats:
        return np.where(second_wins, second.won_at(price), first.won_at(price))

    def going_up_to(limit: int, bid: int) -> float:
        # Step by step a rival may get to my limit first; with a jump to it, I do.
        outbid = resistance > limit if limit == bid else resistance >= limit
        price = np.where(resistance > bid, np.minimum(resistance + STEP, limit), bid)
        return float(np.where(outbid, defending(limit), mine.won_at(price)).mean())

    bids, outlooks = known.amounts("bid"), {}
    if "pass" in known.legal:
        dark = first if known.view["opener"] == known.players[1] else second
        value = dark.in_the_dark() if known.view["dark"] else defending(known.bid)
        chance = float(mine.made(known.bid + STEP).mean())
        outlooks["pass"] = Outlook(float(value.mean()), chance)
    asked = {*bids[:1], *(amount_of(move) for move in also if verb_of(move) == "bid")}
    # A jump gives up the chance of a cheaper talon, so it needs cards to stand on.
    if known.hand & ACES | married(known.hand) and mine.made(CARD_POINTS).mean() > _JUMP:
        asked.add(CARD_POINTS)
    for bid in (bid for bid in bids if bid in asked):
        best = max(going_up_to(limit, bid) for limit in bids[bids.index(bid) :: 2])
        least = max(bid, winning_contract(known.rules)) if known.standing.on_barrel else bid
        outlooks[f"bid {bid}"] = Outlook(best, float(mine.made(least).mean()))
    return outlooks


def _rival_limits(known: Knowledge, dealt: Ints) -> Ints:
    """A row for each rival: the highest bid that it makes in each deal; 0 once it has passed."""
    whims = np.random.default_rng(known.seed).logistic(0, _WHIM, (2, len(dealt))).astype(np.int64)
    last_calls = {call["seat"]: call["bid"] for call in known.view["auction"]}
    rows = np.zeros((len(known.players) - 1, len(dealt)), np.int64)
    for row, seat in enumerate(known.players[1:]):
        if (called := last_calls.get(seat, 0)) is not None:
            hands = np.ascontiguousarray(dealt[:, row + 1])
            most = limits(hands, whims[row] + daring(known, seat), known.house) // STEP * STEP
            rows[row] = np.where(most > known.bid, most, called)
    return rows
