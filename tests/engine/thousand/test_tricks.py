import pytest

from games.engine.thousand.tricks import winning_card
from games.kinds.refusals import explain
from tests.support.thousand import ACES, PLAIN, TO_DISCARD, TO_LEAD, Game, deal

ACES_TO_LEAD = (*TO_DISCARD, "discard 9S JC JD", "contract 100")


@pytest.mark.parametrize(
    ("trick", "trump", "winner"),
    [("KS TS QS", None, "TS"), ("9S AH AD", None, "9S"), ("AS 9H JH", "H", "JH")],
)
def test_the_highest_trump_wins_else_the_highest_of_the_suit_led(trick, trump, winner):
    assert winning_card(trick.split(), trump) == winner


def test_a_seat_must_follow_suit():
    refusal = Game(PLAIN).play(*TO_LEAD, "play AH").refusal("play AC")
    assert explain(refusal) == ("you must follow suit: hearts", "нужно ходить в масть: червы")


def test_a_seat_that_cannot_follow_must_trump():
    game = Game(PLAIN).play(*TO_LEAD, "marry KS", "play 9S", "play TS", "play JH", "play AH")
    game.play("play 9H", "play TH")
    assert game.legal == ["play JS"]
    assert explain(game.refusal("play AC")).en.endswith("must play a trump: spades")


def test_a_card_of_another_deck_is_an_illegal_move():
    assert Game(PLAIN).play(*TO_LEAD).refusal("play 2S").rule == "card_not_in_hand"


def test_the_second_marriage_changes_the_trump_from_that_very_trick():
    game = Game(PLAIN).play(*TO_LEAD, "play AS", "play 9S", "play TS")
    game.play("marry KH", "play 9H", "play JH", "marry QS", "play JS")
    assert game.view()["trump"] == "S"
    assert [(m["suit"], m["points"]) for m in game.view()["marriages"]] == [("H", 100), ("S", 40)]


def test_an_old_trump_does_not_take_the_trick_of_a_new_marriage():
    hands = deal(
        "QS KS AS QH KH TH AH", "9S JS TS QC AC QD KD", "9H JH JC KC TC TD AD", talon="9C 9D JD"
    )
    game = Game(hands).play(*TO_LEAD, "marry KH", "play QC", "play 9H", "marry QS", "play 9S")
    assert len(game.legal) == 6
    assert game.play("play JH").view()["last_trick"]["winner"] == 0


def test_a_king_led_with_play_declares_nothing():
    view = Game(PLAIN).play(*TO_LEAD, "play KH").view(0)
    assert (view["trump"], view["marriages"], view["take"]) == (None, [], 2)


def test_a_marriage_scores_for_its_seat_whoever_takes_the_trick():
    game = Game(PLAIN).play(*TO_LEAD, "marry KS", "play 9S", "play TS")
    assert (game.turn, game.view(0)["take"], game.view(2)["take"]) == (2, 42, 14)


def test_a_marriage_needs_both_cards_and_the_lead():
    game = Game(PLAIN).play(*TO_LEAD)
    assert game.refusal("marry TH").rule == game.refusal("marry AH").rule == "no_such_marriage"
    assert game.play("play KH").refusal("marry KD").rule == "marriage_needs_the_lead"


def test_the_ace_marriage_scores_200_and_leaves_the_trump():
    hands = deal("AS AC AD AH QH KH TH", "9H TS TC TD", "JH", talon="9S JC JD")
    game = Game(hands).play(*ACES_TO_LEAD, "marry KH", "play 9H", "play JH", "marry AS")
    assert game.view()["trump"] == "H"
    assert game.view()["marriages"][-1] == {"seat": 0, "suit": None, "points": 200}


@pytest.mark.parametrize(
    ("options", "leads"),
    [
        ({}, "QH KH AS AC AD AH"),
        ({"first_lead_marriage": "suits"}, "QH KH"),
        ({"first_lead_marriage": "none"}, ""),
        ({"ace_marriage": False}, "QH KH"),
    ],
)
def test_the_first_lead_may_declare_the_agreed_marriages(options, leads):
    legal = Game(ACES, **options).play(*ACES_TO_LEAD).legal
    assert [move[-2:] for move in legal if move.startswith("marry")] == leads.split()


def test_one_trick_of_three_nines_saves_a_defender_from_a_bolt():
    hands = deal(
        "9S JS QS KS QH KH AH", "9H JH JC QC KC JD QD", "9C TC AC 9D KD TD AD", talon="TS AS TH"
    )
    game = Game(hands).play(*TO_DISCARD, "discard JS QS KS", "contract 100")
    game.play("marry KH", "play JH", "play AD", "play 9S", "play 9H", "play 9C")
    lines = game.play("play JD", "play 9D", "play QH").play_out_round()["seats"]
    assert [(s["tricks"], s["take"], s["bolts"]) for s in lines[1:]] == [(1, 0, 0), (0, 0, 1)]


def test_the_last_card_scores_the_round_and_deals_the_next_with_the_last_trick_in_sight():
    game = Game(PLAIN).play(*TO_LEAD, "marry KH")
    summary = game.play_out_round()
    view = game.view(0)
    assert [event.type for event in game.events[-4:]] == [
        *("card_played", "trick_taken", "round_scored", "cards_dealt")
    ]
    assert view["last_trick"]["cards"] == game.events[-3].data["cards"]
    assert (view["round"], view["tricks"], view["trump"], view["talon"]) == (2, [], None, None)
    assert view["sheet"] == (tuple(summary["scores"]),)
    assert sum(line["take"] for line in summary["seats"]) == 220


def test_a_contract_made_from_the_barrel_ends_the_game_with_no_new_deal():
    game = Game(PLAIN, setup={"scores": [880, 0, 0]})
    summary = game.play(*TO_LEAD[:-1], "contract 120", "marry KH").play_out_round()
    assert game.outcome == {"reason": "won", "winners": [0], "scores": summary["scores"]}
    assert (summary["scores"][0], game.events[-1].type) == (1000, "round_scored")
