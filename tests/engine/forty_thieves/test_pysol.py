"""The rules against PySolFC's deals, legal moves and winning lines."""

from tests.support import data
from tests.support.thieves import Game


def test_numbered_deals_are_those_of_pysol():
    for deal in data.load("pysol_deals.json"):
        dealt = Game({"pysol": deal["number"]}).events[0].data
        assert dealt == {"tableau": deal["tableau"], "stock": deal["stock"]}, deal["number"]


def test_legal_moves_are_those_of_pysol_at_every_step():
    for walk in data.load("pysol_walks.json"):
        game = Game({"pysol": walk["number"]})
        for step in walk["steps"]:
            assert sorted(m for m in game.legal() if m not in ("undo", "resign")) == step["legal"]
            game.play(step["move"])


def test_each_winning_line_ends_as_won():
    for win in data.load("pysol_wins.json"):
        assert Game({"pysol": win["number"]}).play(*win["line"]).outcome == {
            "reason": "won",
            "winners": [0],
            "cards": [104],
            "moves": [len(win["line"])],
        }
