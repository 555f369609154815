import pytest

from games.engine.forty_thieves.stuck import is_stuck
from tests.support.thieves import RULES, Game, board, open_line, open_setup


def test_two_tens_that_pass_a_nine_back_and_forth_are_stuck_but_not_ended():
    game = Game(start=board("2D TS 9S", "3D TS", waste="5H"))
    assert "t0>t1" in game.legal()
    assert game.view()["stuck"]
    assert game.outcome is None


def test_an_empty_column_that_frees_nothing_is_stuck():
    assert is_stuck(board("", *["AH QD 5S"] * 2, *["AD 9D 7C"] * 2, *["AS 2H 4H JH"] * 5))


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(board("TS 9S", "TS", stock="5H"), id="a card to draw"),
        pytest.param(board(waste="5H AD"), id="the waste goes up"),
        pytest.param(board("6H 8S", "9S", waste="5H"), id="a move uncovers a place for the waste"),
        pytest.param(board("8S", "9S", waste="5H"), id="a move empties a column for the waste"),
        pytest.param(board("3D 7S 8S", "9S", up="2D"), id="two moves free a card"),
        pytest.param(board("AD 4H 9S", "", "5H"), id="a space frees a card"),
    ],
)
def test_a_board_with_a_way_on_is_not_stuck(position):
    assert not is_stuck(position)


def test_neither_an_undealt_board_nor_a_cleared_one_is_stuck():
    game = Game(open_setup()).play(*open_line())
    assert not game.view()["stuck"]
    assert not is_stuck(RULES.initial(game.config).boards[0])
