import pytest

from games.bots.freecell import FreeCellBots, reasons, solver
from games.engine.freecell.board import arranged
from tests.support.data import load
from tests.support.freecell import Game

BOTS = FreeCellBots()


def test_the_solver_agrees_with_freecell_solver_and_proves_11982_lost():
    for deal in load("freecell_deals.json"):
        solution = solver.solve(arranged(deal["tableau"]), autoplay=False)
        assert solution.verdict == ("lost" if deal["number"] == 11982 else "winnable")
        assert not solution.line or Game(deal["number"]).play(*solution.line).board.is_cleared


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("number", [1, 617, 1941])
def test_following_the_hints_clears_the_board_even_after_a_move_of_ones_own(number, autoplay):
    game = Game(number, autoplay=autoplay).play("t7>c2")
    while game.legal():
        assert game.board.moves < 250
        hint = BOTS.hint(game.sight())
        assert "{" not in hint.why.en + hint.why.ru
        game.play(hint.move)
    assert game.board.is_cleared


def test_a_hint_says_that_a_position_is_lost():
    assert BOTS.hint(Game(11982).sight()) == ("resign", reasons.LOST_DEAL)
    assert BOTS.hint(Game(11982).play("t0>c0").sight()) == ("undo", reasons.LOST)


@pytest.mark.parametrize("level", ["novice", "club", "master"])
def test_a_bot_plays_a_board_to_its_end(level):
    game = Game(3)
    while game.legal():
        assert game.board.moves < 400
        game.play(BOTS.move(game.sight(), level))
    assert game.board.cards > 0 and (level != "master" or game.board.is_cleared)


def test_a_review_finds_the_move_that_lost_the_board():
    game = Game(1).play("t3>c0", "t3>c1", "t3>c2", "t3>c3", "resign")
    notes, findings = BOTS.review(game.config, game.events, lambda progress: None)
    [note] = notes
    assert (findings["verdict"], note.cost) == ("winnable", 52)
    assert note.played.startswith("t3>c") and note.why.en.endswith("After it, it cannot.")
