import pytest

from games.engine.thousand.deck import DECK, in_order
from tests.support.thousand import ACES, PLAIN, SHUFFLER, TO_DISCARD, Game, deal

THREE_NINES = deal("9S 9C 9D AS AC TD TH")


def test_the_shuffle_is_cut_into_three_hands_and_the_talon():
    cards, view = SHUFFLER.shuffled(DECK, 1), Game().view(sees_all=True)
    piles = [cards[:7], cards[7:14], cards[14:21], cards[21:]]
    assert [*view["hands"], view["talon"]] == [list(in_order(pile)) for pile in piles]


@pytest.mark.parametrize(
    ("move", "rule", "facts"),
    [
        ("pass", "opener_must_bid", {"least": 100}),
        ("bid 95", "bid_too_low", {"least": 100}),
        ("bid 103", "points_go_in_steps", {"step": 5}),
        ("bid 265", "bid_over_cap", {"cap": 260}),
        ("play AS", "not_a_move_for_auction", {}),
        ("dark", "not_a_move_for_auction", {}),
        ("concede", "not_the_time_to_concede", {}),
    ],
)
def test_a_bad_opening_is_refused_with_its_rule(move, rule, facts):
    refusal = Game(PLAIN).refusal(move)
    assert (refusal.rule, refusal.facts) == (rule, facts)


def test_a_seat_that_can_only_pass_is_still_asked():
    game = Game(PLAIN).play("bid 120", "pass")
    assert (game.turn, game.legal) == (2, ["pass"])


def test_a_pass_is_final_and_the_last_seat_left_declares():
    game = Game(PLAIN).play("bid 100", "pass", "bid 105", "bid 110")
    assert game.turn == 2
    view = game.play("pass").view()
    assert (view["declarer"], view["bid"], view["talon"]) == (0, 110, ["9C", "9D", "JD"])
    assert [call["bid"] for call in view["auction"]] == [100, None, 105, 110, None]


@pytest.mark.parametrize(
    ("options", "cap"),
    [({}, 420), ({"bid_cap": "highest"}, 320), ({"ace_marriage": False}, 220)],
)
def test_the_cap_counts_the_agreed_marriages(options, cap):
    game = Game(ACES, **options)
    assert (game.view(0)["cap"], game.legal[-1]) == (cap, f"bid {cap}")


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("9S 9C 9D 9H JS JC JD", "low_hand"),
        ("9S 9C 9D AS AC TD TH", "nines"),
        ("JS JC JD JH AS AC AD", "jacks"),
    ],
)
def test_a_redeal_shows_the_hand_and_keeps_the_round(hand, reason):
    game = Game(deal(hand), PLAIN).play("redeal")
    shown = {"reason": reason, "cards": list(in_order(hand.split()))}
    assert game.told(None)[1] == ("redeal_claimed", shown)
    view = game.view(0)
    assert (view["round"], view["deal"], game.turn, view["hand"]) == (1, 2, 0, PLAIN["hands"][0])


def test_a_redeal_is_for_the_first_turn_only():
    game = Game(THREE_NINES).play("bid 100", "bid 105", "pass")
    assert game.refusal("redeal").rule == "too_late_to_redeal"


def test_redeal_nines_4_refuses_three():
    assert Game(THREE_NINES, redeal_nines=4).refusal("redeal").rule == "hand_too_good_to_redeal"


def test_a_game_that_needs_a_301st_deal_is_too_long_and_the_leaders_share_it():
    game = Game(*[THREE_NINES] * 300, setup={"scores": [40, 0, 40]}).play(*["redeal"] * 299)
    assert game.outcome is None
    game.play("redeal")
    assert game.outcome == {"reason": "too_long", "winners": [0, 2], "scores": [40, 0, 40]}


def test_a_blind_opener_sees_no_card_until_it_looks():
    game = Game(PLAIN, dark_play=True)
    assert sorted(game.legal) == ["dark", "look"]
    assert (game.view(0)["hand"], game.view(0)["cap"]) == ([], None)
    assert "hand" not in game.told(0)[0][1]
    assert game.refusal("bid 300").facts == {}
    game.play("look")
    assert game.view(0)["hand"] == game.told(0)[1][1]["hand"] == PLAIN["hands"][0]
    assert (game.turn, game.legal[0]) == (0, "bid 100")


def test_a_dark_bid_that_stands_is_the_contract_and_is_doubled():
    game = Game(PLAIN, dark_play=True).play("dark", "pass", "pass")
    assert game.refusal("concede").rule == "no_conceding_in_the_dark"
    game.play("discard 9C 9D JD", "marry KH")
    assert game.view()["contract"] == 120
    assert game.play_out_round()["scores"][0] == 240


def test_a_dark_bid_that_is_overbid_is_an_ordinary_bid():
    game = Game(PLAIN, dark_play=True).play("dark", "bid 125", "pass", "bid 130", "pass")
    assert game.play("discard 9C 9D JD", "concede").view()["scores"] == [-130, 65, 65]


@pytest.mark.parametrize("scores", [[-5, 0, 0], [0, 0, 880]])
def test_dark_is_not_offered_below_zero_or_beside_the_barrel(scores):
    assert Game(PLAIN, dark_play=True, setup={"scores": scores}).legal[0] == "bid 100"


def test_each_opener_plays_one_golden_round_with_no_way_out():
    game = Game(PLAIN, golden_round=True, dark_play=True, talon_redeal=True)
    assert game.refusal("concede").rule == "no_conceding_in_golden_round"
    assert game.refusal("redeal").rule == "no_redeal_in_golden_round"
    rounds = [game.play_out_round() for _ in range(4)]
    assert [summary["golden"] for summary in rounds] == [True, True, True, False]
    assert [(r["declarer"], r["contract"]) for r in rounds[:3]] == [(0, 120), (1, 120), (2, 120)]


def test_at_a_table_of_four_the_dealer_sits_out_and_sees_what_a_spectator_sees():
    game = Game(seats=4)
    assert (game.view()["dealer"], game.view()["hand_sizes"]) == (3, [7, 7, 7, 0])
    game.play(*TO_DISCARD)
    assert (game.view(3), game.told(3)) == (game.view(None), game.told(None))
    assert game.play("concede").view()["scores"] == [-100, 50, 50, 0]
    assert (game.view()["dealer"], game.turn) == (0, 1)


def test_the_next_seat_skips_the_dealer():
    game = Game(seats=4, talon="give").play("bid 100", "pass", "bid 105", "pass")
    game.play(game.legal[0], "contract 105")
    assert [gift["seat"] for gift in game.view(2)["given"]] == [0, 1]
    assert game.play(game.legal[0]).turn == 0
    assert game.play_out_round()["seats"][3]["marks"] == []
