import random

import pytest

from games.engine.refusals import Invalid
from games.engine.thousand.deck import DECK, in_order
from tests.support.thousand import FOR_TWO, PLAIN, RULES, SHUFFLER, Game

TO_LEAD = ("bid 100", "pass", "take 1", "discard 9S JC", "contract 100")


def two(*deals, **options):
    return Game(*deals, seats=2, **options)


def test_ten_cards_each_and_two_talons_come_from_the_shuffle_in_order():
    cards, view = SHUFFLER.shuffled(DECK, 1), two().view(sees_all=True)
    piles = [list(in_order(cards[a:b])) for a, b in ((0, 10), (10, 20), (20, 22), (22, 24))]
    assert view["hands"] + view["talons"] == piles


def test_the_first_pass_ends_the_auction_and_the_declarer_chooses_a_talon_unseen():
    game = two(FOR_TWO)
    assert game.refusal("pass").rule == "opener_must_bid"
    game.play("bid 100", "bid 105", "pass")
    view = game.view(1)
    assert (view["phase"], view["declarer"], game.legal) == ("talon", 1, ["take 1", "take 2"])
    assert (view["talon"], view["talons"], view["taken"]) == (None, None, None)
    assert game.refusal("take 3").rule == "no_such_talon"
    assert game.refusal("concede").rule == "not_the_time_to_concede"
    game.play("take 2")
    assert (game.view()["talon"], game.view()["taken"]) == (["9D", "TD"], 2)
    assert game.refusal("discard 9D TD AD").rule == "two_cards_are_discarded"


def test_the_discard_is_no_trick_and_the_cards_out_of_play_go_with_the_last():
    game = two(FOR_TWO, talon="give").play(*TO_LEAD)
    assert game.view(0)["take"] == 0
    assert game.refusal("marry KH").rule == "no_marriage_on_first_lead"
    assert not any("TD" in str(data) for seat in (0, 1, None) for _, data in game.told(seat))
    summary = game.play_out_round()
    tricks = [event for event in game.events if event.type == "trick_taken"]
    last = tricks[-1].seat
    assert (len(tricks), summary["last_trick_to"], summary["untaken"]) == (10, last, ["9D", "TD"])
    won = sum(event.data["points"] for event in tricks if event.seat == last)
    assert summary["seats"][last]["cards"] == won + 12
    assert game.view()["opener"] == 1


def test_a_declarer_with_no_trick_gets_a_bolt():
    weak = {
        "hands": [
            ["9S", "JS", "QS", "9C", "JC", "QC", "9D", "JD", "9H", "JH"],
            ["KS", "TS", "AS", "KC", "TC", "AC", "TD", "AD", "TH", "AH"],
        ],
        "talons": [["QD", "QH"], ["KD", "KH"]],
    }
    summary = two(weak).play("bid 100", "pass", "take 1", "discard QD QH").play_out_round()
    assert [(line["marks"], line["score"]) for line in summary["seats"]] == [
        (["bolt"], -100),
        ([], 120),
    ]


def test_a_redeal_takes_four_nines():
    hands = ["9S 9C 9D AS AC AD AH TS TC TD", "JS JC JD QS QC QD QH KS KC KD"]
    three = {"hands": [hand.split() for hand in hands], "talons": [["9H", "JH"], ["KH", "TH"]]}
    assert two(three).refusal("redeal").facts["nines"] == 4
    three["hands"][0][-1], three["talons"][0][0] = "9H", "TD"
    assert "redeal" in two(three).legal


def test_a_golden_round_begins_with_the_choice_of_a_talon():
    game = two(FOR_TWO, golden_round=True).play("take 1", "discard 9S JC")
    assert (game.view()["phase"], game.view()["contract"]) == ("play", 120)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"talon": ["9S"]}, "setup_stray_key"),
        ({"talons": [["9S", "JC"]]}, "setup_list_expected"),
        ({"talons": [["9S", "JC"], ["9S", "TD"]]}, "setup_not_the_24_cards"),
    ],
)
def test_a_bad_deal_for_two_is_refused_with_its_cause(change, rule):
    with pytest.raises(Invalid) as refused:
        two(FOR_TWO | change)
    assert refused.value.rule == rule


@pytest.mark.parametrize("seats", RULES.seat_counts)
def test_the_cards_120_points_are_always_all_accounted_for(seats):
    luck, rounds = random.Random(seats), 0
    for _ in range(6):
        options = {one.name: luck.choice(one.values) for one in RULES.options} | {"concede": "off"}
        game = Game(seats=seats, **options)
        while len(game.events) < 500 and not game.outcome:
            legal = game.legal
            game.play(luck.choice(legal[:2] if game.view()["phase"] == "auction" else legal))
        for summary in (event.data for event in game.events if event.type == "round_scored"):
            assert sum(line["cards"] for line in summary["seats"]) == 120
            rounds += 1
    assert rounds > 30


def test_a_discard_of_two_is_misspelled_at_a_table_of_three():
    with pytest.raises(Invalid) as refused:
        Game(PLAIN).play("bid 100", "pass", "pass", "discard 9C 9D")
    assert refused.value.facts == {"example": "discard 9S JC QD"}
