from tests.support.thieves import RULES, Game, open_line, open_setup

LINE = open_line()


def race(seats):
    return Game(open_setup(), seats=seats)


def test_each_seat_plays_the_same_deal_on_its_own_board():
    game = race(3).play("t0>f", "draw", seat=1)
    assert game.view(0)["tableau"] == game.view(2)["tableau"] != game.view(1)["tableau"]
    assert game.view(0)["boards"][1] == {"cards": 1, "stock": 63, "moves": 2, "ended": False}
    assert RULES.to_act(game.state) == [0, 1, 2]


def test_a_race_closes_when_a_board_is_cleared_or_only_one_is_left():
    game = race(3).play("resign")
    assert not RULES.is_closing(game.state)
    assert RULES.is_closing(game.play("resign", seat=1).state)
    assert RULES.is_closing(race(3).play(*LINE).state)
    assert not RULES.is_closing(race(1).state)


def test_most_cards_win_whatever_the_moves_and_a_tie_is_shared():
    game = race(3).play("t0>f", "resign").play("draw", "t0>f", "resign", seat=2)
    assert game.outcome is None
    game.apply(RULES.withdraw(game.state, 1))
    assert game.outcome == {
        "reason": "ranked",
        "winners": [0, 2],
        "cards": [1, 0, 1],
        "moves": [1, 0, 2],
    }


def test_among_cleared_boards_the_fewest_moves_win():
    game = race(2).play("t0>f", "undo", *LINE).play(*LINE, seat=1)
    assert game.outcome["winners"] == [1]


def test_a_board_that_has_ended_is_not_withdrawn_again():
    assert RULES.withdraw(race(2).play("resign").state, 0) == []
