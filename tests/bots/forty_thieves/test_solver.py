import random

import pytest

from games.bots.forty_thieves.solver import solve
from games.bots.forty_thieves.winnable import winning_line
from games.engine.forty_thieves.moves import legal, played
from tests.support.thieves import Game


@pytest.mark.parametrize("autoplay", [False, True])
def test_a_reported_line_wins_the_game(autoplay):
    solutions = {n: solve(Game(n).board, autoplay, widths=(100,)) for n in range(301, 321)}
    lines = {number: found.line for number, found in solutions.items() if found.line}
    assert len(lines) >= 5
    for number, line in lines.items():
        assert Game(number, autoplay=autoplay).play(*line).outcome["reason"] == "won"


def test_a_search_that_ran_out_of_room_does_not_say_lost():
    assert solve(Game(1).board, False, widths=(1,)).verdict == "unknown"


def can_be_cleared(start, autoplay):
    """Plain search through the engine, or None where that would take too long."""
    seen, reached = set(), [start]
    while reached and len(seen) < 300:
        position = reached.pop()
        if position.is_cleared:
            return True
        for move in set(legal(position)) - {"undo", "resign"}:
            following = played(position, move, autoplay)
            key = (tuple(sorted(following.tableau)), following.waste, following.stock)
            if key not in seen:
                seen.add(key)
                reached.append(following)
    return None if reached else False


@pytest.mark.parametrize("autoplay", [False, True])
def test_the_solver_agrees_with_plain_search_through_the_engine(autoplay):
    proved = 0
    for number in range(301, 341):
        game, chance = Game(number, autoplay=autoplay), random.Random(number)
        while len(game.board.stock) > 4:
            game.play(chance.choice([m for m in game.legal() if m not in ("undo", "resign")]))
        if can_be_cleared(game.board, autoplay) is False:
            assert solve(game.board, autoplay, widths=(300,)).verdict == "lost"
            proved += 1
    assert proved >= 10


def test_no_position_on_a_winning_line_is_called_lost():
    wins = 0
    for number in range(301, 311):
        game = Game(number)
        line = solve(game.board, False, widths=(100,)).line or []
        wins += bool(line)
        for start in range(0, len(line) - 10, 10):
            game.play(*line[start : start + 10])
            assert solve(game.board, False, widths=(20,)).verdict != "lost"
    assert wins


def test_a_deal_can_be_proved_winnable_without_the_compiled_search():
    lines = ((n, winning_line(Game(n).board, uncompiled=True)) for n in range(301, 500))
    number, line = next((number, line) for number, line in lines if line)
    assert Game(number).play(*line).outcome["reason"] == "won"
