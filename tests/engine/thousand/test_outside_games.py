"""Whole games from a second reading of the rules, step by step."""

import pytest

from tests.support.data import load
from tests.support.thousand import Game


@pytest.mark.parametrize("name", ["thousand_games.json", "thousand_house_games.json"])
def test_outside_games_have_the_same_legal_moves_scores_and_winner(name):
    for number, script in enumerate(load(name)):
        game = Game(setup=script["setup"], **script["options"])
        for count, step in enumerate(script["steps"]):
            place = f"game {number}, step {count}"
            assert (game.turn, sorted(game.legal)) == (step["seat"], step["legal"]), place
            game.play(step["move"])
            if "scores" in step:
                for key in ("scores", "bolts", "barrel"):
                    assert game.view()[key] == step[key], place
        if script["winner"] is None:
            assert game.outcome is None
        else:
            assert (game.outcome["reason"], game.outcome["winners"]) == ("won", [script["winner"]])
