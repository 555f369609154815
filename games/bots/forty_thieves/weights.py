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


BLIND = Taste(
    early=Weights(
        waste_card=-2.061,
        waste_lowness=-0.259,
        waste_disorder=-0.093,
        waste_block=-1.001,
        column_card=-1.042,
        column_break=-1.533,
        column_disorder=-0.025,
        column_block=-0.849,
        run_block=-0.284,
        run_on_break=-0.062,
        shortness=-0.952,
        clean_column=0.419,
        clean_rank=-0.054,
        clean_king=0.716,
        first_space=5.555,
        further_space=3.477,
        imbalance=0.026,
        taller_prospect=1.641,
        shorter_prospect=0.513,
        landing=1.229,
        building=0.907,
        stock_reach=0.304,
        stock_fade=0.976,
        waste_reach=0.66,
        waste_fade=0.769,
        break_fade=0.582,
        run_fade=0.623,
        crowding=0.248,
        move_cost=0.03,
    ),
    late=Weights(
        waste_card=-2.04,
        waste_lowness=-0.213,
        waste_disorder=0.034,
        waste_block=-0.112,
        column_card=-1.615,
        column_break=-0.622,
        column_disorder=-0.066,
        column_block=-0.064,
        run_block=-0.644,
        run_on_break=-0.05,
        shortness=-1.533,
        clean_column=-0.166,
        clean_rank=-0.072,
        clean_king=-0.238,
        first_space=4.377,
        further_space=2.64,
        imbalance=0.032,
        taller_prospect=0.754,
        shorter_prospect=0.596,
        landing=0.924,
        building=1.091,
        stock_reach=0.489,
        stock_fade=0.977,
        waste_reach=0.63,
        waste_fade=0.755,
        break_fade=0.577,
        run_fade=0.88,
        crowding=1.011,
        move_cost=0.03,
    ),
)
SIGHTED = Taste(
    early=Weights(
        waste_card=-1.665,
        waste_lowness=-0.15,
        waste_disorder=-0.025,
        waste_block=-0.45,
        column_card=-0.761,
        column_break=-1.639,
        column_disorder=-0.146,
        column_block=-0.403,
        run_block=-1.148,
        run_on_break=0.017,
        shortness=0.219,
        clean_column=-0.225,
        clean_rank=-0.093,
        clean_king=-0.058,
        first_space=5.416,
        further_space=3.863,
        imbalance=0.274,
        taller_prospect=1.49,
        shorter_prospect=0.984,
        landing=0.373,
        building=0.602,
        stock_reach=0.823,
        stock_fade=0.989,
        waste_reach=0.813,
        waste_fade=0.626,
        break_fade=0.762,
        run_fade=0.783,
        crowding=0.427,
        move_cost=0.0,
    ),
    late=Weights(
        waste_card=-2.132,
        waste_lowness=-0.255,
        waste_disorder=-0.079,
        waste_block=-0.536,
        column_card=-0.944,
        column_break=-1.331,
        column_disorder=-0.134,
        column_block=-0.117,
        run_block=-0.787,
        run_on_break=-0.51,
        shortness=1.467,
        clean_column=-0.36,
        clean_rank=0.025,
        clean_king=-0.118,
        first_space=5.613,
        further_space=4.646,
        imbalance=0.166,
        taller_prospect=1.879,
        shorter_prospect=1.045,
        landing=0.307,
        building=0.316,
        stock_reach=0.887,
        stock_fade=0.996,
        waste_reach=0.833,
        waste_fade=0.699,
        break_fade=0.892,
        run_fade=0.645,
        crowding=0.717,
        move_cost=0.0,
    ),
)
