"""What the searches tell of a move, and the sampled deals that they all start from."""

from typing import NamedTuple

import numpy as np

from games.bots.thousand.evidence import gather
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.search.compiling import Ints
from games.bots.thousand.search.sampling import sample

# The solver's say in whether a contract is made; the playouts have the rest.
SOLVER_SHARE = 0.3


class Outlook(NamedTuple):
    value: float  # In points of lead over the rivals; a fresh deal is worth about 0.
    chance: float | None = None  # That the contract is made.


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
