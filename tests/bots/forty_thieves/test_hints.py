import random
import re

import pytest

from games.bots.forty_thieves import FortyThievesBots, planner, reasons
from games.engine.forty_thieves.deals import pysol_deal
from tests.support.thieves import Game, board, open_setup

BOTS = FortyThievesBots()


def follow_hints(game):
    seen = set()
    while game.legal():
        position = (game.board.piles, game.board.stock)
        assert position not in seen
        seen.add(position)
        move, why = BOTS.hint(game.sight())
        assert move in game.legal()
        assert re.fullmatch(r"[A-Z][^{}А-я]+\.", why.en)
        assert re.fullmatch(r"[А-Я][^{}A-z]+\.", why.ru)
        game.play(move)
    return game.outcome


@pytest.mark.parametrize("autoplay", [False, True])
def test_following_hints_ends_the_game_and_never_repeats_a_position(autoplay):
    outcomes = [follow_hints(Game(n, autoplay=autoplay))["reason"] for n in range(301, 311)]
    assert set(outcomes) == {"won", "resigned"}


@pytest.mark.parametrize("number", range(321, 327))
def test_hints_do_not_circle_after_the_player_strays_and_undoes(number):
    game, chance = Game(number, autoplay=number % 2 == 0), random.Random(number)
    for _ in range(100):
        strays = [move for move in game.legal() if move != "resign"]
        hinted = BOTS.hint(game.sight()).move
        if hinted != "resign":
            game.play(chance.choice(strays) if chance.random() < 0.2 else hinted)
    assert follow_hints(game)


def test_a_search_that_keeps_changing_its_mind_is_not_followed(monkeypatch):
    def shuttle(position, autoplay):
        return ("t0>t1",) if len(position.tableau[0]) == 2 else ("t1>t0",)

    monkeypatch.setattr(planner, "_plan", shuttle)
    assert planner.advice(board("TS 9S", "TS", stock="2D"), False) == ["draw"]
    assert planner.advice(board("TS 9S", "TS"), False) == ["resign"]


def test_the_order_of_the_undrawn_cards_never_changes_a_hint():
    deal = pysol_deal(305)
    one = Game(deal)
    other = Game({**deal, "stock": deal["stock"][:30] + deal["stock"][:29:-1]})
    while len(one.board.stock) > 34:
        hint = BOTS.hint(one.sight())
        planner._plan.cache_clear()
        assert BOTS.hint(other.sight()) == hint
        one.play(hint.move), other.play(hint.move)


def test_hints_clear_an_open_deal():
    assert follow_hints(Game(open_setup()))["reason"] == "won"


@pytest.mark.parametrize(
    ("position", "move", "en", "ru"),
    [
        (board("5C AH"), "t0>f", "Send A♥ to a foundation: an ace", "Отправьте Т♥ в дом: туз"),
        (board("9D 4H", up="3H 3H"), "t0>f", "both 3♥ are already up", "обе карты 3♥ уже там"),
        (board("AD 8S", "2C 9S"), "t0>t1", "8♠ on 9♠: that uncovers A♦", "откроется Т♦"),
        (board("8S", "2C 9S", waste="5D 4H"), "t0>t1", "empties a column", "освободится ряд"),
        (board("AD 7S 8S", "2C 9S"), "t0>t1", "then 7♠ can go on it", "сверху ляжет 7♠"),
        (board("2D TS 9S", "3D TS", waste="5H"), "resign", "no run of moves", "собрано 0 из 104"),
    ],
)
def test_a_hint_says_why_in_this_very_position(position, move, en, ru):
    hint = BOTS.hint(Game(start=position).sight())
    assert hint.move == move
    assert en in hint.why.en
    assert ru in hint.why.ru


@pytest.mark.parametrize(
    ("columns", "line", "said"),
    [
        ({}, ["draw"], "5H has nowhere to go"),
        ({0: "9S 8S", 1: "9S"}, ["draw"], "moving 8S from one 9S to the other gains nothing"),
        ({0: "9S 8S", 1: "9S", 2: "6H"}, ["draw"], "5H could go on 6H"),
        ({0: "9S 8S", 1: "9S", 2: "2D"}, ["draw"], "2D could go to a foundation"),
        ({0: "3D 2D"}, ["t0>f", "t0>f"], "then 3D can follow it"),
    ],
)
def test_a_reason_speaks_of_the_most_tempting_move(columns, line, said):
    tableau = (columns.get(number, "KC") for number in range(10))
    position = board(*tableau, waste="5H", up="AD", stock="JC")
    why = reasons.reason(position, line, autoplay=False, can_undo=False)
    assert said in why.en.translate(str.maketrans("♠♣♦♥", "SCDH"))


def test_a_hint_to_draw_counts_the_cards_that_would_play():
    game = Game(open_setup())
    game.play(*[f"t{column}>f" for column in range(10) for _ in range(4)])
    move, why = BOTS.hint(game.sight())
    assert move == "draw"
    assert why.en.endswith("another card is 8 in 64.")
