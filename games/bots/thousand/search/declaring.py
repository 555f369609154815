"""The outlook of each discard, gift and contract."""

from collections.abc import Sequence

import numpy as np

from games.bots.thousand.cardsets import Cards
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import cards_of, each, verb_of
from games.bots.thousand.position import DECLARER, moves
from games.bots.thousand.search.compiling import Floats, Ints
from games.bots.thousand.search.outlook import (
    Effort,
    Outlook,
    Outlooks,
    likely_deals,
    with_open_cards,
)
from games.bots.thousand.search.playouts import USUAL, play_out
from games.bots.thousand.search.stakes import Stakes
from games.bots.thousand.valuation import cap, expected_take
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import STEP

_PARTING_DEALS, _SCREENING_DEALS, _SCREENED, _FINALISTS = 400, 64, 32, 6
_CONTRACT_DEALS, _SOLVED_DEALS = 500, 40
_SOLVED_RANGE = 15  # Around the contract that the playouts like best.


def weigh_partings(known: Knowledge, effort: Effort, also: Sequence[str]) -> Outlooks:
    """Of the hundred or so, a rule of thumb picks some, and a few deals pick the finalists."""
    stakes = Stakes(known, known.players, dark=known.terms.dark)
    dealt = likely_deals(known, _PARTING_DEALS, effort)

    def at_a_glance(move: str) -> int:
        parted = sum(cards_of(move))
        return expected_take(known.hand ^ parted, parted, known.house)

    def weigh(move: str, some: Ints) -> Outlook:
        deals = _parted(some, cards_of(move), known)
        kept = int(deals[0, DECLARER])
        contracts = _contracts(kept, known)
        chances, takes = _played(deals, np.array([USUAL]), contracts, stakes, known)
        values = stakes.on_average(contracts, chances, takes)
        return Outlook(float(values.max()), float(chances.flat[values.argmax()]))

    partings = [move for move in known.legal if verb_of(move) in ("discard", "give")]
    screened = sorted(partings, key=at_a_glance, reverse=True)[: effort.of(_SCREENED)]
    few = dealt[: effort.of(_SCREENING_DEALS)]
    screened.sort(key=lambda move: weigh(move, few).value, reverse=True)
    finalists = [*screened[:_FINALISTS], *(move for move in also if move in partings)]
    return {move: weigh(move, dealt) for move in dict.fromkeys(finalists)}


def weigh_contracts(known: Knowledge, effort: Effort) -> Outlooks:
    stakes = Stakes(known, known.players, dark=False)
    deals = likely_deals(known, _CONTRACT_DEALS, effort)
    contracts = np.array(known.amounts("contract"))
    leads = np.array([*each(moves(known.hand, known.start))])
    chances, takes = _played(deals, leads, contracts, stakes, known)
    lead, best = divmod(int(stakes.on_average(contracts, chances, takes).argmax()), len(contracts))

    near = abs(contracts - contracts[best]) <= _SOLVED_RANGE
    needs = np.asarray(stakes.need(contracts[near]))
    chance, some = chances[lead], deals[: effort.of(_SOLVED_DEALS)]
    chance[near] = with_open_cards(chance[near], some, known.start, leads[[lead]], needs, effort)[0]
    chance = np.minimum.accumulate(chance)
    values = stakes.on_average(contracts, chance[None], takes[:, [lead]])[0]
    return {
        f"contract {contract}": Outlook(float(value), float(made))
        for contract, value, made in zip(contracts, values, chance, strict=True)
    }


def _played(
    deals: Ints, leads: Ints, contracts: Ints, stakes: Stakes, known: Knowledge
) -> tuple[Floats, Ints]:
    """The chance of each contract, a row for each lead, and the takes that it comes from."""
    takes = play_out(deals, known.start, leads, DECLARER)
    chances = (takes[..., DECLARER, None] >= stakes.need(contracts)).mean(axis=0)
    return chances, takes


def _parted(dealt: Ints, cards: list[Cards], known: Knowledge) -> Ints:
    deals = dealt.copy()
    deals[:, DECLARER] = known.hand ^ sum(cards)
    deals[:, 3] = 0 if known.house.gives else sum(cards)
    if known.house.gives:
        deals[:, 1:3] |= np.array(cards)
    return deals


def _contracts(kept: Cards, known: Knowledge) -> Ints:
    least, most = known.bid, max(known.bid, cap(kept, known.house))
    if known.terms.golden or known.terms.dark:
        most = least
    elif known.standing.on_barrel and winning_contract(known.rules) <= most:
        least = max(least, winning_contract(known.rules))
    return np.arange(least, most + 1, STEP)
