import pytest

from benchmarks.arena import PLAYERS, play_match, share
from benchmarks.arena_past import PastError
from benchmarks.arena_table import sight_of
from games.engine.protocol import Config
from tests.support.data import ROOT
from tests.support.thousand_bots import dealt, played


def test_a_share_comes_with_its_wilson_interval():
    assert share(81, 263) == "81 of 263, 30.8% (25.5% to 36.6%)"


@pytest.mark.parametrize(("opening", "call"), [("bid 115", "bid 120"), ("bid 120", "pass")])
def test_the_raiser_goes_to_its_cap_with_any_cards(opening, call):
    state, _ = played(dealt("AS TS AH TH KH QH JH", second_hand="9S JS QC JC 9D KD TC"), opening)
    assert PLAYERS["raiser"](sight_of(state, 1)) == call


def test_a_commit_that_git_lacks_is_named():
    with pytest.raises(PastError, match="no commit nowhere"):
        play_match("club", "club@nowhere", 1, 0, Config(3, {}))


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_the_bots_of_a_commit_play_from_git():
    tally = play_match("club", "novice@HEAD", 1, 0, Config(3, {}))
    assert tally.games["finished"] == 1
    assert tally.rounds["novice@HEAD"].total()
