import pytest

from games.engine.refusals import Invalid
from games.engine.thousand.notation import read_move


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  PASS ", "pass"),
        ("Bid\t0105", "bid 105"),
        ("play 10♥", "play TH"),
        ("play 10 h", "play TH"),
        ("play т♠️", "play AS"),
        ("marry Д♦", "marry QD"),
        ("discard qd  AS 10s", "discard TS AS QD"),
        ("give AH 9S", "give AH 9S"),
        ("play 2S", "play 2S"),
    ],
)
def test_a_move_is_read_in_any_accepted_spelling(typed, move):
    assert read_move(typed) == move


@pytest.mark.parametrize(
    "typed",
    [
        *("bid", "bid -5", "bid 1e2", "bid １００", "bid 100 105", "pass 1", "pass AS", "draw"),
        *("play", "play ZZ", "play AS KS", "discard 9S", "give 9S JC QD"),
        pytest.param("bid " + "9" * 5000, id="endless bid"),
    ],
)
def test_misspelled_text_is_invalid(typed):
    with pytest.raises(Invalid):
        read_move(typed)
