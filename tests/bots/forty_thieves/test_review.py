import json

import pytest

from games.bots.forty_thieves import FortyThievesBots, review
from games.bots.forty_thieves.solver import Solution
from games.engine.cards import RANKS
from games.engine.forty_thieves.deals import DECK
from games.engine.protocol import Config
from tests.support.thieves import RULES, Game, open_line, open_setup

BOTS = FortyThievesBots()


def reviewed(game):
    progress = []
    notes, findings = BOTS.review(game.config, game.events, progress.append)
    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert json.loads(json.dumps(findings)) == findings
    return notes, findings


@pytest.mark.parametrize("autoplay", [False, True])
def test_the_review_names_the_move_that_let_the_win_go(autoplay, monkeypatch):
    monkeypatch.setattr(review, "PROBE_WIDTHS", (100,))
    game = Game(2, autoplay=autoplay).play("t1>t0", "undo", *["draw"] * 64, "resign")
    [note], findings = reviewed(game)
    assert findings["verdict"] == "winnable"
    assert Game(2, autoplay=autoplay).play(*findings["line"]).outcome["reason"] == "won"

    [last] = findings["last_winnable"]
    draws = [event.seq for event in game.events if event.type == "card_drawn"]
    harmless = [seq for seq in draws if seq <= last["seq"]]
    assert (note.seq, note.played, note.better) == (draws[len(harmless)], "draw", last["line"][0])
    assert note.better != "draw"
    retried = Game(2, autoplay=autoplay).play(*["draw"] * len(harmless), *last["line"])
    assert retried.outcome["reason"] == "won"


def test_a_deal_is_lost_only_when_every_way_was_tried():
    # The aces and twos lie under the kings and queens, and nothing can empty a column.
    cards = sorted(DECK, key=lambda card: RANKS.index(card[0]))
    low, stock, high = cards[:24], cards[24:88], cards[88:]
    buried = low + high[:6]
    tableau = [[*buried[column::10], top] for column, top in enumerate(high[6:])]
    notes, findings = reviewed(Game({"tableau": tableau, "stock": stock}).play("resign"))
    assert (notes, findings) == ([], {"verdict": "lost", "line": None, "last_winnable": [None]})


def test_in_a_race_each_seat_is_judged_by_its_own_board():
    game = Game(open_setup(), seats=3).play(*open_line()).play("t0>f", "resign", seat=1)
    resigned = game.events[-1].seq
    game.apply(RULES.withdraw(game.state, 2))
    [note], findings = reviewed(game)
    assert (note.seq, note.seat, note.played, note.cost) == (resigned, 1, "resign", 103)
    assert [last["move"] for last in findings["last_winnable"]] == ["w>f", "t0>f", None]


def test_a_player_who_wins_shows_the_deal_winnable_though_the_solver_fails(monkeypatch):
    monkeypatch.setattr(review, "solve", lambda *_: Solution("unknown"))
    notes, findings = reviewed(Game(open_setup()).play("t0>f", "undo", *open_line()))
    assert (notes, findings["verdict"], findings["line"]) == ([], "winnable", open_line())


def test_a_game_that_was_never_dealt_has_nothing_to_review():
    notes, findings = BOTS.review(Config(2, {}), [], lambda share: None)
    assert (notes, findings["verdict"]) == ([], "unknown")
