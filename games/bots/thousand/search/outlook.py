"""What the searches tell of a move, and the sampled deals that they all start from."""

from typing import NamedTuple

import numpy as np

from games.bots.thousand.evidence import gather
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.position import Position
from games.bots.thousand.search.compiling import Floats, Ints
from games.bots.thousand.search.sampling import sample
from games.bots.thousand.search.solver import solve

# The solver's say in whether a contract is made; the playouts have the rest.
SOLVER_SHARE = 0.3
_NODES = 400_000
_FEW_DEALS = 4  # With so few solved, the solver has half its say.


class Outlook(NamedTuple):
    value: float  # In points of lead over the rivals; a fresh deal is worth about 0.
    chance: float  # That the contract is made.


Outlooks = dict[str, Outlook]


class Effort(NamedTuple):
    """A search's budget, as a share of a master's. Another `salt` draws other deals."""

    share: float = 1.0
    salt: int = 0

    def of(self, deals: int) -> int:
        return max(2, round(deals * self.share))


def likely_deals(known: Knowledge, deals: int, effort: Effort) -> Ints:
    played, seed = np.array(known.played, np.int64), known.seed ^ effort.salt
    return sample(gather(known), known.house, known.start, played, effort.of(deals), seed)


def with_open_cards(
    chances: Floats, deals: Ints, position: Position, choices: Ints, needs: Ints, effort: Effort
) -> Floats:
    """The playouts' chances, a row for each choice and a column for each need, after solving."""
    solved = solve(deals, position, choices, int(needs[0]) - 1, int(needs[-1]), effort.of(_NODES))
    made = (solved[..., None] >= needs).sum(axis=0)
    doubt: Floats = (made - len(solved) * chances) / (len(solved) + _FEW_DEALS)
    return chances + SOLVER_SHARE * doubt
