"""What a seat has learnt of the hidden cards. Triples go by player, as in `position`."""

from collections.abc import Iterable
from typing import NamedTuple

from games.bots.thousand.cardsets import ACES, COUPLES, Cards, suit_of
from games.bots.thousand.club import daring
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import read_cards
from games.bots.thousand.position import DECLARER, MARRY, Three, after, card_of
from games.engine.thousand.auction import DARK_BID
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import STEP
from games.engine.thousand.talon import LEAST_BID


class Evidence(NamedTuple):
    me: int
    exchanged: bool  # The declarer has discarded or given.
    holds: Three  # Cards known to be in each hand, or to have been played from it.
    lacks: Three
    talon: Cards  # This and the next two: none where unseen.
    discard: Cards
    gifts: Three
    bids: Three  # The highest bid that each made by choice, or 0.
    passes: Three  # The bid that each would not make, or 0.
    daring: Three
    contract: int  # 0 until the declarer has chosen one.
    lowest_contract: int


def gather(known: Knowledge) -> Evidence:
    view, players = known.view, known.players
    given = {gift["seat"]: read_cards([gift["card"]]) for gift in view["given"]}
    gifts = _three(given.get(seat, 0) for seat in players)
    lacks = list(_three(known.position.voids[: len(players)]))
    if known.me != DECLARER and not known.house.gives:
        lacks[3 - known.me] |= known.talon
    lowest = known.bid
    if known.standings[players[DECLARER]].on_barrel:
        lowest = max(lowest, winning_contract(known.rules))
    return Evidence(
        known.me,
        known.step in ("contract", "play"),
        _holdings(known, gifts),
        _three(lacks),
        known.talon,
        known.discard,
        gifts,
        *_calls(known),
        _three(daring(known, seat) for seat in players),
        0 if view["golden"] or view["dark"] else view["contract"] or 0,
        lowest,
    )


def _holdings(known: Knowledge, gifts: Three) -> Three:
    holds, position = list(gifts), known.start
    holds[known.me] |= known.hand & ~known.talon if known.step == "discard" else known.hand
    for move in known.played:
        card = card_of(move)
        if move >> MARRY:
            card = ACES if card & ACES else suit_of(card) & COUPLES
        holds[position.turn] |= card
        position = after(position, move)
    return _three(holds)


def _calls(known: Knowledge) -> tuple[Three, Three]:
    bids, passes, highest = [0, 0, 0], [0, 0, 0], 0
    # These say nothing of a hand: the opener's forced bid, and one that may have been dark.
    unchosen = (LEAST_BID, DARK_BID) if known.rules.dark_play else (LEAST_BID,)
    for call in known.view["auction"]:
        player = known.players.index(call["seat"])
        if call["bid"] is None:
            passes[player] = highest + STEP
            continue
        if highest or call["bid"] not in unchosen:
            bids[player] = call["bid"]
        highest = call["bid"]
    return _three(bids), _three(passes)


def _three(values: Iterable[int]) -> Three:
    """For two, nothing is known of the empty chair."""
    first, second, third, *_ = *values, 0
    return first, second, third
