import pytest

from games.engine.freecell.moves import legal, played, read_move
from games.engine.freecell.stuck import is_stuck
from games.engine.refusals import IllegalMove, Invalid
from tests.support.data import load
from tests.support.freecell import Game, board

FULL = "KS KD KH QC"
RUN = "QS JH TS 9H 8S 7H 6S 5H 4S 3H"


def refusal(position, move):
    with pytest.raises(IllegalMove) as refused:
        played(position, move, autoplay=False)
    return refused.value


def test_freecell_solvers_lines_are_legal_and_win():
    won = [deal for deal in load("freecell_deals.json") if deal["line"]]
    assert len(won) == 28
    for deal in won:
        game = Game(deal["number"])
        for move in deal["line"]:
            assert move in game.legal()
            game.play(move)
        moves = [len(deal["line"])]
        assert game.outcome == {"reason": "won", "winners": [0], "cards": [52], "moves": moves}


@pytest.mark.parametrize(
    ("cells", "spaces", "longest"),
    [(FULL, 1, 1), ("KS KD", 1, 3), ("", 1, 5), (FULL, 2, 2), ("KS KD", 2, 6), (FULL, 4, 8)],
)
def test_an_empty_destination_does_not_lengthen_the_run(cells, spaces, longest):
    position = board(RUN, *[""] * spaces, cells=cells)
    listed = [move for move in legal(position) if move.startswith("t0>t1")]
    assert listed == ["t0>t1", *(f"t0>t1*{length}" for length in range(2, longest + 1))]
    assert len(played(position, f"t0>t1*{longest}", False).pile("t1")) == longest
    assert refusal(position, f"t0>t1*{longest + 1}").facts["most"] == longest


def test_a_move_with_no_count_takes_the_run_that_fits_or_one_card_into_a_space():
    position = board(RUN, "7D", "")
    assert played(position, "t0>t1", False).pile("t1") == ("7D", "6S", "5H", "4S", "3H")
    assert played(position, "t0>t2", False).pile("t2") == ("3H",)
    assert "t0>t1*4" in legal(position)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("t0>t1", "run_too_long"),
        ("t0>t1*1", "build_down"),
        ("t0>t2", "build_down"),
        ("t1>t0*2", "not_a_run"),
        ("t0>t1*99", "not_a_run"),
        ("t3>t0", "king_needs_space"),
        ("t0>t0", "same_column"),
        ("t0>f", "foundation_not_ready"),
        ("t0>c0", "cell_is_taken"),
        ("t0>c3*2", "one_card_only"),
        ("c0>c3", "already_in_cell"),
        ("c3>t0", "cell_is_empty"),
        ("undo", "nothing_to_undo"),
    ],
)
def test_a_refusal_names_the_rule(move, rule):
    position = board(RUN, "2C 7D", "4D", cells="KS KD KH")
    assert refusal(position, move).rule == f"freecell_{rule}"


def test_moves_are_read_in_any_case_and_spacing():
    assert read_move(" T3 > t7 * 3\n") == "t3>t7*3"
    for text in ("t8>f", "c4>f", "f>t0", "t0>t1*0", "draw", "t0>t1*"):
        with pytest.raises(Invalid):
            read_move(text)


def test_autoplay_keeps_a_card_that_the_other_colour_may_need():
    position = board("3H", "2S", "2C 9D", "3D", up="2H AS AC")
    after = played(position, "t3>c0", autoplay=True)
    assert (after.pile("t0"), after.pile("t1")) == (("3H",), ())
    after = played(after, "t2>c1", autoplay=True)
    assert (after.cards, after.moves, after.pile("c0")) == (7, 2, ("3D",))


@pytest.mark.parametrize("autoplay", [False, True])
def test_undo_goes_back_a_move_at_a_time_as_far_as_the_deal(autoplay):
    game, before = Game(1, autoplay=autoplay), []
    for move in ["t5>c0", "t5>c1", "t0>c2"]:
        before.append(game.board.piles)
        game.play(move)
    assert game.board.cards == (3 if autoplay else 0)
    for piles in reversed(before):
        assert game.play("undo").board.piles == piles
    assert "undo" not in game.legal()
    assert game.board.moves == 6


def test_a_board_is_stuck_when_its_moves_only_go_round():
    circling = board("9S 8H", "9C", cells=FULL)
    assert "t0>t1" in legal(circling)
    assert is_stuck(circling)
    assert not is_stuck(board("AS 8H", "9C", cells=FULL))
    assert not is_stuck(board("TS 8H", "9C", cells="KS KD KH 9D"))
    assert not is_stuck(board("9S 8H", "9C", cells="KS KD KH"))


def test_a_race_shows_rivals_and_spectators_nothing_but_counts():
    game = Game(1, seats=2).play("t5>c0", "undo", "t5>c1", seat=1)
    assert game.view(0)["cells"] == [None] * 4
    assert game.view(1)["cells"] == [None, "3D", None, None]
    counts = [{"cards": 0, "moves": moves, "ended": False} for moves in (0, 3)]
    assert game.view(None) == {"boards": counts}
    assert [data for _, _, data in game.log(0)[1:] + game.log(None)] == [{}] * 7


def test_a_race_is_won_by_the_most_cards():
    game = Game(1, seats=2).play("t5>c0", "t5>c1", "t5>f", "resign", seat=1)
    assert game.rules.is_closing(game.state)
    game.apply(game.rules.withdraw(game.state, 0))
    assert game.outcome == {"reason": "ranked", "winners": [1], "cards": [0, 1], "moves": [0, 3]}
