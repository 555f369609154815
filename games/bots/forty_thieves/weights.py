"""What the search values in a position. `benchmarks/forty_thieves_tuning.py` finds the numbers."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A break is a card that does not lie on the next higher card of its suit."""

    waste_card: float
    waste_lowness: float  # For each rank that a card in the waste is below the king.
    waste_disorder: float  # For each rank that it is above the lowest card under it.
    waste_block: float  # It lies over a lower card of its own suit.
    column_card: float
    column_break: float
    column_disorder: float
    column_block: float
    run_block: float  # The same as a block, for a card that is no break.
    run_on_break: float
    shortness: float  # Divided by the column's height.
    clean_column: float  # A column with no break,
    clean_rank: float  # the rank of its first card,
    clean_king: float  # and that card being a king.
    first_space: float
    further_space: float
    imbalance: float  # Between a suit's two foundations.
    taller_prospect: float  # For each card that a foundation may soon take, by its reach.
    shorter_prospect: float
    landing: float  # A column's last card would take a card of the stock,
    building: float  # or a card that lies anywhere.
    stock_reach: float
    stock_fade: float  # What each card in the way leaves of the reach of those behind it.
    waste_reach: float
    waste_fade: float
    break_fade: float
    run_fade: float
    crowding: float
    move_cost: float


class Taste(NamedTuple):
    """The weights slide from `early` to `late` as the stock runs down."""

    early: Weights
    late: Weights

    def at(self, stock: int) -> Weights:
        share = stock / 64
        pairs = zip(self.early, self.late, strict=True)
        return Weights(*[late + (early - late) * share for early, late in pairs])


_W = Weights(
    -2.0,
    -0.08,
    -0.03,
    -0.5,
    -0.3,
    -1.2,
    -0.05,
    -0.6,
    -0.3,
    -0.1,
    0.5,
    0.5,
    0.08,
    0.5,
    4.0,
    3.5,
    -0.1,
    0.7,
    0.7,
    0.4,
    0.2,
    0.5,
    1.0,
    0.8,
    0.8,
    0.6,
    0.85,
    0.5,
    0.03,
)
BLIND = Taste(_W, _W)
_W = _W._replace(stock_reach=0.9, stock_fade=0.95, crowding=1.0, move_cost=0.0)
SIGHTED = Taste(_W, _W)
