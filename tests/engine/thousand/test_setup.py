import random

import pytest

from games.engine.refusals import Invalid
from games.kinds.refusals import explain
from tests.support.thousand import PLAIN, RULES, TO_DISCARD, Game, deal

HANDS, TALON = PLAIN["hands"], PLAIN["talon"]


def fault(setup, seats=3, **options):
    with pytest.raises(Invalid) as refused:
        RULES.read_setup(setup, seats, options)
    return explain(refused.value).en


def with_dealer(dealer, dealt=PLAIN):
    return dealt | {"hands": [*dealt["hands"][:dealer], [], *dealt["hands"][dealer:]]}


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ([], "setup must be an object"),
        ({"score": []}, 'no key "score"'),
        ({"scores": [0, 0]}, "setup.scores must be a list of 3"),
        ({"scores": [0, 3, 0]}, "setup.scores[1] must be a multiple of 5"),
        ({"scores": [885, 0, 0]}, "to 880"),
        ({"scores": [0, 0, 5.0]}, "setup.scores[2]"),
        ({"scores": [-(10**30), 0, 0]}, "setup.scores[0]"),
        ({"bolts": [0, 3, 0]}, "setup.bolts[1] must be a whole number from 0 to 2"),
        ({"bolts": [True, 0, 0]}, "setup.bolts[0]"),
        ({"scores": [880, 0, 0], "barrel": [3, None, None]}, "setup.barrel[0] must be"),
        ({"scores": [880, 0, 0], "barrel": [None] * 3}, "disagree"),
        ({"barrel": [None, 0, None]}, "setup.barrel[1] and setup.scores[1] disagree"),
        ({"deals": PLAIN}, "setup.deals must be a list"),
        ({"deals": [PLAIN] * 301}, "at most 300"),
        ({"deals": [PLAIN, {"hands": HANDS}]}, "setup.deals[1].talon must be a list of 3"),
        ({"deals": [PLAIN | {"hands": [[], *HANDS[1:]]}]}, "hands[0] must be a list of 7"),
        ({"deals": [PLAIN | {"talon": ["9C", "9D", "2S"]}]}, '"2S" is not one of'),
        ({"deals": [PLAIN | {"talon": ["9C", "9D", "9D"]}]}, "9♦ is repeated and J♦ is missing"),
    ],
)
def test_a_bad_setup_is_refused_naming_the_fault(setup, words):
    assert words in fault(setup)


def test_any_json_in_any_place_is_refused_in_words():
    rng, junk = random.Random(1), [None, True, 1.5, "x", "\ud800", {"a": 1}, [[1]] * 3, [{}] * 7]
    for value in junk:
        place = rng.randrange(3)
        hands = [*HANDS[:place], value, *HANDS[place + 1 :]]
        deals = [value, {"hands": hands, "talon": TALON}, PLAIN | {"talon": [value] * 3}]
        setups = [{key: value} for key in ("deals", "scores", "bolts", "barrel")]
        for setup in [value, *setups, *({"deals": [dealt]} for dealt in deals)]:
            assert fault(setup).encode()


def test_a_setup_is_stored_in_canonical_spelling_and_reads_back_the_same():
    typed = {"deals": [PLAIN | {"talon": ["в♦", "9d", "9♣"]}], "scores": [0, 880, 0]}
    read = RULES.read_setup(typed, 3, {})
    assert (read["deals"], read["barrel"], read["bolts"]) == ([PLAIN], [None, 0, None], [0, 0, 0])
    assert RULES.read_setup(read, 3, {}) == read


def test_the_scores_go_up_to_the_agreed_barrel():
    assert Game(barrel_at=900, setup={"scores": [900, 880, 0]}).view()["barrel"] == [0, None, None]


def test_the_seed_shuffles_after_the_last_set_deal():
    after_set, after_shuffled = (g.play(*TO_DISCARD, "concede") for g in (Game(PLAIN), Game()))
    assert after_set.view(0)["hand"] == after_shuffled.view(0)["hand"]


def test_with_four_seats_the_empty_hand_must_be_the_dealers():
    assert "seat 3 deals" in fault({"deals": [with_dealer(0)]}, 4)
    assert "seat 0 deals" in fault({"deals": [with_dealer(3), with_dealer(1)]}, 4)


def test_an_unforeseen_redeal_turns_the_next_set_deal_to_the_same_dealer():
    game = Game(with_dealer(3, deal("9S 9C 9D")), with_dealer(0), seats=4).play("redeal")
    assert game.view(sees_all=True)["hands"] == [*HANDS, []]


def test_the_view_keeps_the_scores_from_before_the_last_round():
    game = Game(PLAIN, PLAIN, setup={"scores": [795, 50, -20]})
    assert game.view()["scores_before"] is None
    first = game.play_out_round()
    assert list(game.view()["scores_before"]) == [795, 50, -20]
    game.play_out_round()
    assert list(game.view()["scores_before"]) == first["scores"]
