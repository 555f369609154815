import json
import re

import pytest

from tests.support.thieves import Game, open_setup

MOVES = ("draw", "t0>f", "undo", "t1>f")


def cards_and_places(*shown):
    return re.findall(r'"([A2-9TJQK][SCDH]|[tf]\d|w)"', json.dumps(shown))


def test_a_spectator_of_a_solo_game_sees_what_its_player_does():
    game = Game(open_setup()).play(*MOVES)
    assert (game.view(None), game.log(None)) == (game.view(0), game.log(0))


def test_nobody_can_tell_the_order_of_the_undrawn_cards():
    setup = open_setup()
    twin = {**setup, "stock": setup["stock"][:1] + setup["stock"][:0:-1]}
    one, other = Game(setup).play(*MOVES), Game(twin).play(*MOVES)
    assert (one.view(), one.log(0)) == (other.view(), other.log(0))


@pytest.mark.parametrize("table", [{"seats": 2}, {"deal": "daily"}])
def test_a_spectator_of_a_race_or_a_daily_game_gets_counts_only(table):
    game = Game(2, autoplay=True, **table).play("t1>t0", "undo", "draw", "resign")
    assert "card_autoplayed" in [event.type for event in game.events]
    assert list(game.view(None)) == ["boards"]
    assert cards_and_places(game.view(None), game.log(None)) == []
    assert cards_and_places(game.log(0)[1:])


def test_a_racer_whose_board_has_ended_sees_no_card_of_another():
    game = Game(open_setup(), seats=2).play("resign", seat=1)
    before = cards_and_places(game.view(1), game.log(1))
    game.play(*MOVES)
    assert cards_and_places(game.view(1), game.log(1)) == before


def test_once_secrets_are_open_everybody_sees_every_board_and_its_stock():
    setup = open_setup()
    view = Game(setup, seats=2).play("draw").view(None, sees_all=True)
    assert [board["stock"] for board in view["open_boards"]] == [63, 64]
    assert list(view["open_boards"][0]["stock_cards"]) == setup["stock"][1:]
    assert "tableau" in Game(setup, deal="daily").view(None, sees_all=True)
