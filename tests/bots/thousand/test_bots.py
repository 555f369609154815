import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.arena_table import RULES, sight_of, turns
from games.bots.protocol import LEVELS
from games.engine.thousand.notation import EXAMPLES
from tests.support.thousand_bots import (
    BOTS,
    at_random,
    bot,
    dealt,
    first_rounds,
    played,
    random_config,
    with_hidden_cards_swapped,
)

TO_THE_TALON = "bid 100", "pass", "pass"
UNBEATABLE = "AS TS AH TH KH QH JH", "9C 9D JD"
POOR = "9S JS QC JC 9D KD TH"


def choice(level, config, *moves):
    state, _ = played(config, *moves)
    return BOTS.move(sight_of(state, state.turn), level)


def endings_of(config):
    return ("won", "rounds") if config.options.get("rounds") else ("won",)


def play_to_the_end(config, seed, players):
    for turn in turns(config, seed, players):
        assert turn.move in turn.sight.legal
    return RULES.outcome(turn.after)


@pytest.mark.parametrize("seed", range(30))
def test_bots_play_to_a_win_under_any_house_rules(seed):
    config = random_config(seed, scores=(0, -455, 435, 700, 880))
    players = [bot("club"), bot("novice"), bot("club"), bot("novice")]
    assert play_to_the_end(config, seed, players)["reason"] in endings_of(config)


@pytest.mark.parametrize("seed", range(4))
def test_masters_get_off_the_barrel_under_any_house_rules(seed):
    config = random_config(seed, scores=(860, 880))
    assert play_to_the_end(config, seed, [bot("master")] * 4)["reason"] in endings_of(config)


@pytest.mark.parametrize("seed", range(6))
def test_swapping_hidden_cards_never_changes_a_move_or_a_hint(seed):
    compared = 0
    config = random_config(seed, seats=2 + seed % 3)
    for turn in first_rounds(config, seed, bot("club"))[seed % 2 :: 2]:
        if swapped := with_hidden_cards_swapped(turn.before, turn.sight.seat):
            assert swapped.hands != turn.before.hands
            twin = sight_of(swapped, turn.sight.seat)
            assert BOTS.hint(twin) == BOTS.hint(turn.sight)
            assert all(BOTS.move(twin, lv) == BOTS.move(turn.sight, lv) for lv in LEVELS)
            compared += 1
    assert compared


def test_searches_in_several_threads_give_the_answers_that_they_give_alone():
    sights = [turn.sight for turn in first_rounds(random_config(1), 1, bot("club"))]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(BOTS.hint, sights)) == [BOTS.hint(sight) for sight in sights]


def test_a_cautious_move_passes_names_the_lowest_contract_and_never_gives_up():
    verbs = set()
    for seed in range(60):
        for turn in first_rounds(random_config(seed, (0, 880)), seed, at_random(seed)):
            move, legal = BOTS.cautious_move(turn.sight), turn.sight.legal
            verb = move.split()[0]
            assert move in legal
            assert move == "pass" or "pass" not in legal
            if verb in ("bid", "contract"):
                assert int(move.split()[1]) == min(int(m.split()[1]) for m in legal if " " in m)
            verbs.add(verb)
    assert verbs == set(EXAMPLES) - {"dark", "redeal", "concede"}


@pytest.mark.parametrize("level", ["club", "master"])
class TestPlayingToTheScore:
    def contract(self, level, score):
        config = dealt(*UNBEATABLE, scores=[score, 0, 0])
        return int(choice(level, config, *TO_THE_TALON, "discard 9C 9D JD").split()[1])

    def test_an_unbeatable_hand_names_its_cap(self, level):
        assert self.contract(level, 0) == 220

    def test_a_contract_steers_clear_of_the_dump_truck(self, level):
        assert self.contract(level, 335) == 215

    def test_a_contract_is_no_higher_than_the_barrel_needs(self, level):
        assert self.contract(level, 750) == 130

    def test_a_debt_is_conceded_onto_the_dump_truck(self, level):
        config = dealt(POOR, "9C QD JH", scores=[-455, 0, 0])
        assert choice(level, config, *TO_THE_TALON) == "concede"

    def test_a_hand_that_would_pass_bids_from_the_barrel(self, level):
        hands = {"first_hand": "AH TH QS KC QD 9H JH", "second_hand": "AS JS QC JC 9D JD TD"}
        assert choice(level, dealt(**hands), "bid 115") == "pass"
        assert choice(level, dealt(**hands, scores=[0, 880, 0]), "bid 115") == "bid 120"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_discards_its_marriage(level):
    config = dealt("QH KH 9H AS TS KC 9D", "JC QD TD")
    assert not {"QH", "KH"} & set(choice(level, config, *TO_THE_TALON).split())


@pytest.mark.parametrize(
    ("hand", "kept_card", "lead"),
    [
        ("KC TC KD TD QH KH AH", "JH", "play AH"),  # Not the clubs, which would lose the lead.
        ("AS AC AD AH TD 9C JC", "QD", "play TD"),
        ("AS AC AD AH QH KH 9C", "JD", "play A"),
    ],
)
def test_a_marriage_that_may_not_open_the_play_is_opened_by_a_sure_trick(hand, kept_card, lead):
    config = dealt(hand, f"9S JS {kept_card}", options={"talon": "give"})
    assert choice("club", config, *TO_THE_TALON, "give 9S JS", "contract 100").startswith(lead)


@pytest.mark.parametrize(("eighth", "counts"), [("TD", True), ("9D", False)])
def test_four_aces_count_only_if_another_card_can_win_the_first_trick(eighth, counts):
    config = dealt("AS AC AD AH 9C JC 9H", f"9S JS {eighth}", options={"talon": "give"})
    contract = choice("club", config, *TO_THE_TALON, "give 9S JS")
    assert (int(contract.split()[1]) > 200) == counts


def test_the_lower_levels_play_without_numba_or_numpy():
    script = """
import sys
from benchmarks.arena import Config, play_match
assert play_match("club", "novice", 1, 0, Config(3, {})).games["played"] == 1
print(sorted({"numba", "numpy"} & set(sys.modules)))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout == "[]\n"
