import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.bots.forty_thieves import FortyThievesBots
from games.bots.forty_thieves.solver import solve
from games.bots.protocol import LEVELS
from tests.support.data import ROOT
from tests.support.thieves import RULES, Game

BOTS = FortyThievesBots()


def race(number, autoplay):
    game, seen = Game(number, seats=3, autoplay=autoplay), set()
    while not game.outcome:
        for seat in RULES.to_act(game.state):
            position = (seat, game.state.boards[seat].piles)
            assert position not in seen
            seen.add(position)
            game.play(BOTS.move(game.sight(seat), LEVELS[seat]), seat=seat)
    return game.outcome["cards"]


@pytest.mark.parametrize("autoplay", [False, True])
def test_bots_end_their_boards_without_circling_and_a_higher_level_gets_further(autoplay):
    novice, club, master = map(sum, zip(*(race(n, autoplay) for n in range(301, 313)), strict=True))
    assert novice < club < master


def test_searches_on_several_threads_give_what_they_give_alone():
    def search(number):
        return solve(Game(number).board, False, widths=(100,))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(search, range(301, 309))) == [search(n) for n in range(301, 309)]


def test_the_quick_levels_load_no_numba():
    script = (
        "import sys; from games.bots.forty_thieves import FortyThievesBots;"
        "from tests.support.thieves import Game;"
        "[FortyThievesBots().move(Game(1).sight(), level) for level in ('novice', 'club')];"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
