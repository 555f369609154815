import numpy as np
import pytest

from benchmarks.arena_table import RULES, evolved, shuffler_of, sight_of
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each, read_cards, read_play, spell_play
from games.bots.thousand.position import moves
from games.bots.thousand.search.solver import MOST, solve
from games.bots.thousand.valuation import cap
from games.engine.protocol import Config
from games.engine.thousand.deck import worth
from tests.support.thousand_bots import at_random, dealt, first_rounds, played, random_config

SHUFFLER = shuffler_of(0)
PLENTY = 10**9


def cards_to_play(state):
    return [move for move in RULES.legal(state, state.turn) if move not in ("concede", "claim")]


def step(state, move):
    """The next state, or the declarer's take if the round is over."""
    events = RULES.decide(state, state.turn, move, SHUFFLER)
    for event in events:
        if event.type == "round_scored":
            return event.data["seats"][event.data["declarer"]]["take"]
    return evolved(state, events)


def minimax(state):
    if isinstance(state, int):
        return state
    best = max if state.turn == state.declaration.declarer else min
    return best(minimax(step(state, move)) for move in cards_to_play(state))


def solved(state, floor=0, ceiling=MOST, nodes=PLENTY):
    known, choices = Knowledge(sight_of(state, state.turn)), cards_to_play(state)
    hands = [*(state.hands[seat] for seat in known.players), state.deal.untaken]
    piles = [*hands[:3], state.declaration.discard]
    deals = np.array([[read_cards(pile) for pile in piles]])
    first_moves = np.array([read_play(move) for move in choices])
    takes = solve(deals, known.position, first_moves, floor, ceiling, nodes)
    return dict(zip(choices, takes[0].tolist(), strict=True)) if len(takes) else None


def in_play(config, seed):
    turns = first_rounds(config, seed, at_random(seed))
    return [turn.before for turn in turns if turn.before.phase == "play"]


@pytest.mark.parametrize(("seats", "talon"), [(3, "discard"), (3, "give"), (2, "discard")])
def test_the_solver_agrees_with_plain_minimax_over_the_engine_in_the_last_four_tricks(seats, talon):
    endings = [
        state
        for seed in range(15)
        for state in in_play(Config(seats, {"talon": talon}), seed)
        if sum(map(len, state.hands)) == 4 * seats - seed % seats
    ]
    assert len(endings) >= 10
    for state in endings:
        assert solved(state) == {m: minimax(step(state, m)) for m in cards_to_play(state)}


def test_the_solver_agrees_with_plain_minimax_while_marriages_are_still_to_come():
    config = dealt("AS TS KS QD KD QH KH", "9S JS 9C", "QS QC KC AC 9D JD AH")
    opening = "bid 100", "pass", "pass", "discard 9S JS 9C", "contract 100"
    state, _ = played(config, *opening)
    for _ in range(9):
        state = step(state, cards_to_play(state)[0])
    assert sum(move.startswith("marry") for move in cards_to_play(state)) == 4
    assert solved(state) == {m: minimax(step(state, m)) for m in cards_to_play(state)}


@pytest.mark.parametrize("seed", range(12))
def test_best_play_by_all_through_a_whole_round_gives_the_take_foretold_at_the_first_lead(seed):
    config = random_config(seed)
    state = in_play(config._replace(options={**config.options, "concede": "off"}), seed)[0]
    foretold = max(solved(state).values())
    while not isinstance(state, int):
        takes = solved(state)
        best = (max if state.turn == state.declaration.declarer else min)(takes, key=takes.get)
        assert takes[best] == foretold
        state = step(state, best)
    assert state == foretold


def test_a_narrow_window_clips_the_take_and_a_spent_budget_gives_no_answer():
    state = in_play(Config(3, {"concede": "off"}), 1)[0]
    exact = solved(state)
    goal = max(exact.values())
    assert solved(state, goal - 1, goal) == {m: max(take, goal - 1) for m, take in exact.items()}
    assert solved(state, nodes=50) is None


def test_the_bots_rules_agree_with_the_engine_under_any_house_rules():
    marriages = 0
    for seed in range(150):
        for state in in_play(random_config(seed), seed):
            sight = sight_of(state, state.turn)
            known = Knowledge(sight)
            allowed = [spell_play(move) for move in each(moves(known.hand, known.position))]
            assert allowed == cards_to_play(state)
            assert known.position.turn == known.me
            assert cap(known.hand, known.house) == sight.view["cap"]
            discarded = worth(sight.view["discard"] or ()) if state.players == 3 else 0
            assert known.position.takes[known.me] + discarded == sight.view["take"]
            marriages += bool(sight.view["marriages"])
    assert marriages > 100
