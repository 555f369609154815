import pytest

from games.engine.refusals import IllegalMove, Invalid
from games.kinds.refusals import explain
from tests.support.thieves import RULES, Game, board, open_line, open_setup


def test_a_move_is_read_in_any_case_and_spacing():
    typed = [" T3 > F ", "W>t7", "DRAW\n"]
    assert [RULES.read_move(text) for text in typed] == ["t3>f", "w>t7", "draw"]


@pytest.mark.parametrize("text", ["", "t10>f", "t3>w", "f>t3", "t3>f0", "t٣>f", "play TH", "w>f>f"])
def test_text_that_is_no_move_is_invalid(text):
    with pytest.raises(Invalid):
        RULES.read_move(text)


def test_only_the_named_copy_moves_and_to_the_first_foundation_that_takes_it():
    game = Game(start=board("9C 3H", "9D 3H", up="AS 2H 2H")).play("t1>f")
    assert game.board.tableau[:2] == (("9C", "3H"), ("9D",))
    assert [len(pile) for pile in game.board.foundations[:3]] == [1, 3, 2]
    assert game.events[-1].data == {"card": "3H", "from": "t1", "to": "f1"}


def test_every_empty_column_is_a_destination_even_for_a_lone_card():
    assert {"t0>t1", "t0>t2"} <= set(Game(start=board("5H", "", "")).legal())


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("draw", "the stock is empty"),
        ("undo", "nothing to undo"),
        ("w>f", "the waste is empty"),
        ("t4>t0", "that column is empty"),
        ("t0>t0", "5♥ is already in that column"),
        ("t0>f", "5♥ needs one that ends with 4♥"),
        ("t0>t1", "5♥ goes on 6♥ or into an empty column, not on 6♦"),
        ("t2>t3", "K♠ needs an empty column"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(move, words):
    with pytest.raises(IllegalMove) as refused:
        Game(start=board("5H", "6D", "KS", "AS", "")).play(move)
    assert words in explain(refused.value).en


def test_undo_takes_back_moves_one_by_one_and_counts_as_a_move():
    start = board("AH 5S", "6S")
    game = Game(start=start).play("t0>t1", "t0>f", "undo", "undo")
    assert game.board == start._replace(moves=4)


def test_undo_reaches_neither_a_draw_nor_anything_before_it():
    game = Game(start=board("5S", "6S", stock="4S")).play("t0>t1", "draw", "w>t1", "undo")
    assert "undo" not in game.legal()
    with pytest.raises(IllegalMove, match="thieves_nothing_to_undo"):
        game.play("undo")


def test_a_trail_of_twenty_thousand_moves_compares_and_unwinds():
    start, shuttle = board("TS 9S", "TS"), ["t0>t1", "t1>t0"] * 10_000
    game, twin = (Game(start=start).play(*shuttle) for _ in range(2))
    assert game.state == twin.state
    assert game.play(*["undo"] * 20_000).board == start._replace(moves=40_000)


def test_autoplay_sends_up_aces_twos_and_cards_that_both_foundations_have_reached():
    game = Game(start=board("2H AH 5S", "6S", "9C 4D", up="3D 4D"), autoplay=True).play("t0>t1")
    assert [(event.type, event.data["card"]) for event in game.events[1:]] == [
        ("card_moved", "5S"),
        ("card_autoplayed", "AH"),
        ("card_autoplayed", "2H"),
        ("card_autoplayed", "4D"),
    ]
    assert game.board.moves == 1


@pytest.mark.parametrize("up", ["3D", "3D 2D"])
def test_autoplay_leaves_a_card_when_only_one_foundation_has_reached_the_rank_below(up):
    game = Game(start=board("4D", stock="9C", up=up), autoplay=True).play("draw")
    assert game.board.tableau[0] == ("4D",)


def test_one_undo_takes_back_a_move_with_its_autoplay_and_starts_none():
    start = board("2H AH 5S", "6S", "AD")
    game = Game(start=start, autoplay=True).play("t0>t1", "undo")
    assert game.board == start._replace(moves=2)


def test_what_autoplay_adds_to_a_draw_cannot_be_undone():
    game = Game(start=board("2H", stock="AH"), autoplay=True).play("draw")
    assert game.board.cards == 2
    assert "undo" not in game.legal()


def test_autoplay_can_clear_the_board():
    game = Game(open_setup(), autoplay=True).play(*["draw"] * 64)
    assert game.outcome["reason"] == "won"


def test_resigning_ends_the_board_as_it_stands():
    game = Game(open_setup()).play(*open_line()[:3], "resign")
    assert game.outcome == {"reason": "resigned", "winners": [], "cards": [3], "moves": [3]}
    assert game.legal() == []
