import numba
import numpy as np
import pytest

from games.bots.thousand.habits import usual_move
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each
from games.bots.thousand.position import moves
from games.bots.thousand.search import instinct
from games.bots.thousand.search.vectors import WIDTH, weighed_sum
from tests.support.thousand_bots import at_random, first_rounds, random_config


def test_the_weights_fit_the_traits():
    assert instinct.learnt().shape == (instinct.ROWS, WIDTH)
    assert np.isfinite(instinct.learnt()).all()


def test_each_trait_keeps_to_its_own_rows_under_any_house_rules():
    """Compiled code checks no bounds."""
    checked = 0
    for seed in range(60):
        for turn in first_rounds(random_config(seed), seed, at_random(seed)):
            known = Knowledge(turn.sight)
            if known.step != "play":
                continue
            seen = known.hand, known.out, known.position
            for move in each(moves(known.hand, known.position)):
                rows = instinct.of_hand(*seen) + instinct.of_move(move, usual_move(*seen), *seen)
                start = rows[0]
                for row, size in zip(rows, instinct._SIZES, strict=True):
                    assert start <= row < start + size <= instinct.ROWS
                    start += size
                checked += 1
    assert checked > 1000


def test_the_vector_instructions_give_the_plain_sum():
    compiled = numba.njit(lambda weights, rows: weighed_sum(weights, rows))
    luck = np.random.default_rng(0)
    weights = luck.normal(size=(50, WIDTH)).astype(np.float32)
    for rows in map(tuple, luck.integers(50, size=(20, 15)).tolist()):
        assert compiled(weights, rows) == pytest.approx(weighed_sum(weights, rows), abs=1e-4)
