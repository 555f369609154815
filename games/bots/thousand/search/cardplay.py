"""The outlook of each card that may be played."""

import numpy as np

from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each, spell_play
from games.bots.thousand.position import DECLARER, moves
from games.bots.thousand.search.outlook import (
    Effort,
    Outlook,
    Outlooks,
    likely_deals,
    with_open_cards,
)
from games.bots.thousand.search.playouts import play_out
from games.bots.thousand.search.stakes import Stakes

_DEALS, _SOLVED_DEALS = 300, 80
_SPARE_POINT = 0.02  # Points over the contract score nothing, but they are a margin for error.


def weigh_cards(known: Knowledge, effort: Effort) -> Outlooks:
    position, contract = known.position, known.terms.contract
    stakes = Stakes(known, known.players, dark=known.terms.dark)
    need = int(stakes.need(contract))
    choices = np.array([*each(moves(known.hand, position))])
    deals = likely_deals(known, _DEALS, effort)

    takes = play_out(deals, position, choices, known.me)
    chances = (takes[..., DECLARER, None] >= need).mean(axis=0)
    some = deals[: effort.of(_SOLVED_DEALS)]
    chances = with_open_cards(chances, some, position, choices, np.array([need]), effort)[:, 0]

    values = stakes.on_average(np.array([contract]), chances[:, None], takes)[:, 0]
    own = takes[..., known.me].mean(axis=0)
    values += _SPARE_POINT * (own - own.max())
    return {
        spell_play(int(move)): Outlook(float(value), float(chance))
        for move, value, chance in zip(choices, values, chances, strict=True)
    }
