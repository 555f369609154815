"""The outlook of each card that may be played."""

import numpy as np

from games.bots.thousand.cardsets import count
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each, spell_play
from games.bots.thousand.position import DECLARER, moves
from games.bots.thousand.search import outlook
from games.bots.thousand.search.outlook import Effort, Outlook, Outlooks, likely_deals
from games.bots.thousand.search.playouts import play_out
from games.bots.thousand.search.solver import solve
from games.bots.thousand.search.stakes import Stakes

_DEALS = 300
_SOLVED_BY_TRICKS_LEFT = {8: 12, 7: 24, 6: 48}
_SOLVED_LATER = 96
_SPARE_POINT = 0.02  # Points over the contract score nothing, but they are a margin for error.


def weigh_cards(known: Knowledge, effort: Effort) -> Outlooks:
    position, contract = known.position, known.terms.contract
    stakes = Stakes(known, known.players, dark=known.terms.dark)
    need = int(stakes.need(contract))
    choices = np.array([*each(moves(known.hand, position))])
    deals = likely_deals(known, _DEALS, effort)

    takes = play_out(deals, position, choices, known.me)
    solved = deals[: effort.of(_SOLVED_BY_TRICKS_LEFT.get(count(known.hand), _SOLVED_LATER))]
    at_the_table = (takes[..., DECLARER] >= need).mean(axis=0)
    with_open_cards = (solve(solved, position, choices, need - 1, need) == need).mean(axis=0)
    chances = at_the_table + outlook.SOLVER_SHARE * (with_open_cards - at_the_table)

    values = stakes.of_contract(contract, chances) + stakes.of_defence(takes).mean(axis=0)
    values += _SPARE_POINT * (takes[..., known.me].mean(axis=0) - need * (known.me == DECLARER))
    return {
        spell_play(int(move)): Outlook(float(value), float(chance))
        for move, value, chance in zip(choices, values, chances, strict=True)
    }
