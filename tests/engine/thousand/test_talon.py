"""The talon, the spare cards, the contract and conceding."""

import pytest

from tests.support.thousand import PLAIN, TO_DISCARD, TO_LEAD, Game, deal

ON_BARREL = {"scores": [880, 0, 0]}


def test_the_discard_and_its_points_are_secret_until_the_round_is_scored():
    cheap, dear = (Game(PLAIN).play(*TO_DISCARD, f"discard {c}") for c in ("9C 9D JD", "AS TH AH"))
    for seat in (None, 1, 2):
        assert (cheap.view(seat), cheap.told(seat)) == (dear.view(seat), dear.told(seat))
    assert (dear.view(0)["discard"], dear.view(0)["take"]) == (["AS", "TH", "AH"], 32)
    assert dear.play("concede").view()["last_round"]["discard"] == ["AS", "TH", "AH"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("discard 9C 9C JD", "card_named_twice"),
        ("discard 9C 9D AD", "card_not_in_hand"),
        ("give 9C 9D", "spare_cards_are_discarded"),
        ("contract 100", "not_a_move_for_discard"),
        ("redeal", "too_late_to_redeal"),
    ],
)
def test_a_bad_discard_is_refused_with_its_rule(move, rule):
    assert Game(PLAIN).play(*TO_DISCARD).refusal(move).rule == rule


def test_discarding_a_king_lowers_the_cap_but_the_winning_bid_stays_legal():
    game = Game(PLAIN).play("bid 200", "pass", "pass", "discard 9C 9D KH")
    assert game.view(0)["cap"] == 160
    assert game.legal == ["contract 200", "concede"]
    assert game.refusal("contract 205").rule == "contract_over_cap"
    assert game.refusal("contract 195").rule == "contract_below_bid"


def test_on_the_barrel_the_contract_is_enough_to_win_and_cannot_be_conceded():
    game = Game(PLAIN, setup=ON_BARREL).play(*TO_DISCARD, "discard 9C 9D JD")
    assert game.legal[0] == "contract 120"
    assert game.refusal("contract 115").rule == "contract_too_low_for_barrel"
    assert game.refusal("concede").rule == "no_conceding_on_barrel"


def test_a_declarer_who_cannot_name_125_for_1001_plays_any_legal_contract():
    game = Game(PLAIN, setup=ON_BARREL, target=1001).play(*TO_DISCARD, "discard KS KH 9C")
    assert game.legal == [f"contract {points}" for points in range(100, 121, 5)]


def test_conceding_costs_the_contract_once_it_is_named():
    game = Game(PLAIN).play(*TO_DISCARD, "discard 9C 9D JD", "contract 105", "concede")
    assert (game.view()["scores"], game.view()["bolts"]) == ([-105, 55, 55], [0, 0, 0])
    assert (game.view()["round"], game.turn) == (2, 1)


def test_there_is_no_conceding_after_the_first_lead():
    assert (
        Game(PLAIN).play(*TO_LEAD, "play AS").refusal("concede").rule == "not_the_time_to_concede"
    )


def test_concede_off_refuses_it():
    assert (
        Game(PLAIN, concede="off").play(*TO_DISCARD).refusal("concede").rule == "conceding_is_off"
    )


def test_each_opponent_sees_only_the_card_that_it_is_given():
    game = Game(PLAIN, talon="give").play(*TO_DISCARD, "give TH AS")
    gifts = [{"seat": 1, "card": "TH"}, {"seat": 2, "card": "AS"}]
    for seat, known in {0: gifts, 1: gifts[:1], 2: gifts[1:], None: []}.items():
        assert game.view(seat)["given"] == game.told(seat)[-1][1]["given"] == known
    assert game.view()["hand_sizes"] == [8, 8, 8]


def test_giving_leaves_eight_tricks_and_no_free_one():
    game = Game(PLAIN, preset="classic").play(*TO_DISCARD, "give 9C 9D", "contract 100")
    assert game.refusal("marry KH").rule == "no_marriage_on_first_lead"
    lines = game.play_out_round()["seats"]
    assert (sum(s["tricks"] for s in lines), sum(s["cards"] for s in lines)) == (8, 120)


@pytest.mark.parametrize(
    ("talon", "allowed"), [("9S 9C AD", True), ("9S 9C 9D", True), ("9S JS JC", False)]
)
def test_talon_redeal_is_for_a_poor_talon(talon, allowed):
    game = Game(deal(talon=talon), talon_redeal=True).play(*TO_DISCARD)
    assert ("redeal" in game.legal) == allowed


def test_a_talon_redeal_shows_the_talon_and_not_the_hand():
    game = Game(PLAIN, talon_redeal=True, hide_talon_at_100=True).play(*TO_DISCARD, "redeal")
    assert game.told(1)[-2][1] == {"reason": "low_talon", "cards": PLAIN["talon"]}


@pytest.mark.parametrize(("bid", "seen"), [(100, None), (105, PLAIN["talon"])])
def test_hide_talon_at_100_hides_it_at_100_alone(bid, seen):
    game = Game(PLAIN, hide_talon_at_100=True).play(f"bid {bid}", "pass", "pass")
    assert game.view(0)["talon"] == PLAIN["talon"]
    assert game.view(1)["talon"] == game.told(1)[-1][1].get("talon") == seen
