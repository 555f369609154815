"""Short games, the free concession and the claim."""

import random
from functools import cache
from itertools import combinations

import pytest

from games.engine.thousand import tricks
from games.engine.thousand.deck import DECK, in_order
from games.engine.thousand.marriages import held
from tests.support.thousand import PLAIN, TO_DISCARD, TO_LEAD, Game, deal

STRONG = deal("TS AS AC QH KH TH AH", talon="9C 9D JD")


def test_a_short_game_ends_after_its_scored_rounds_and_the_highest_score_wins():
    game = Game(deal("9S 9C 9D JS QS KS TS"), rounds=3).play("redeal")
    for _ in range(3):
        assert game.outcome is None
        scores = game.play_out_round()["scores"]
    assert game.outcome == {
        "reason": "rounds",
        "winners": [scores.index(max(scores))],
        "scores": scores,
    }


def test_a_win_in_the_last_round_of_a_short_game_is_a_win():
    game = Game(
        PLAIN,
        PLAIN,
        deal("", "", "TS AS AC QH KH TH AH", talon="9C 9D JD"),
        rounds=3,
        setup={"scores": [0, 0, 880]},
    )
    game.play(*TO_DISCARD, "concede", *TO_DISCARD, "concede")
    game.play(*TO_DISCARD, "discard 9C 9D JD", "contract 120", "marry KH").play_out_round()
    assert (game.outcome["reason"], game.outcome["winners"]) == ("won", [2])


def test_a_free_concession_costs_nothing_but_each_seats_every_third():
    game, changes = Game(seats=2, concede="free", dump_truck="off"), []
    for _ in range(7):
        game.play("bid 100", "pass", "take 1")
        seat, before = game.turn, game.view()["scores"]
        foretold = game.view(seat)["costs"]["concede"]
        after = game.play("concede").view()["scores"]
        assert [new - old for old, new in zip(before, after, strict=True)] == foretold
        changes.append((foretold[seat], foretold[1 - seat]))
    assert changes == [(0, 60)] * 4 + [(-120, 60)] * 2 + [(0, 60)]
    assert game.view()["concessions"] == [1, 0]


def test_the_stake_of_a_dark_bid_is_told_to_the_opener_alone():
    game = Game(PLAIN, dark_play=True, setup={"scores": [700, 0, 0]})
    assert game.view(0)["costs"] == {"dark": {"made": 180, "failed": -240}}
    assert "costs" not in game.view(1)


def test_the_rest_is_claimed_and_played_out_in_ordinary_events():
    assert Game(STRONG).play(*TO_LEAD).refusal("claim").rule == "claiming_is_off"
    game = Game(STRONG, claim=True).play(*TO_LEAD)
    assert game.refusal("claim").rule == "claim_with_a_marriage"
    game.play("play AH")
    assert game.refusal("claim").rule == "claim_needs_the_lead"
    for move in (None, None, "marry KH", None, None):
        game.play(move or game.legal[0])
    before = len(game.events)
    summary = game.play("claim").view()["last_round"]
    types = [event.type for event in game.events[before:]]
    assert types == [
        "claimed",
        *(["card_played"] * 3 + ["trick_taken"]) * 5,
        "round_scored",
        "cards_dealt",
    ]
    assert [line["take"] for line in summary["seats"]] == [220, 0, 0]


def deals_faced(game, seat):
    """By brute force: the rivals' hands in each deal whose past would have looked the same."""
    state, view = game.state, game.view(seat)
    gone = {card for trick in view["tricks"] for card in trick["cards"]}
    unseen = set(DECK) - gone - {*view["hand"], *(view["discard"] or ())}
    rivals = [n for n, hand in enumerate(state.hands) if hand and n != seat]
    start = max(n for n, event in enumerate(game.events) if event.type == "contract_set")

    def may_hold(rival, cards):
        hand, trump, led = set(cards), None, None
        past = game.events[start:]
        hand |= {e.data["card"] for e in past if e.type == "card_played" and e.seat == rival}
        if any(g["seat"] == rival and g["card"] not in hand for g in view["given"]):
            return False
        if view["declarer"] not in (seat, rival) and hand & set(view["talon"] or ()):
            return state.rules.talon == "give"
        for event in past:
            if event.type == "marriage_declared":
                trump = event.data["trump"]
                if event.seat == rival and event.data["suit"] not in held(hand, state.rules):
                    return False
            elif event.type == "card_played":
                card = event.data["card"]
                if event.seat == rival:
                    if card not in tricks.playable(in_order(hand), led, trump):
                        return False
                    hand.remove(card)
                led = None if event.data["next"] is None else led or card[1]
        return True

    def spread(rivals, cards):
        if not rivals:
            yield ()
            return
        for hand in combinations(in_order(cards), len(view["hand"])):
            if may_hold(rivals[0], hand):
                yield from ((hand, *rest) for rest in spread(rivals[1:], cards - set(hand)))

    return spread(rivals, unseen)


@cache
def takes_all(hand, rival, trump):
    """Whether some order of leads beats every answer of one rival."""
    return not hand or any(
        all(
            tricks.winning_card([lead, reply], trump) == lead
            and takes_all(without(hand, lead), without(rival, reply), trump)
            for reply in tricks.playable(rival, lead[1], trump)
        )
        for lead in hand
    )


def without(hand, card):
    return tuple(other for other in hand if other != card)


@pytest.mark.parametrize(
    ("seats", "talon"), [(2, "discard"), (3, "discard"), (3, "give"), (4, "discard")]
)
def test_a_claim_is_legal_only_if_it_wins_every_trick_in_every_deal_that_may_be_faced(seats, talon):
    luck, verdicts = random.Random(seats), []
    game = Game(seats=seats, talon=talon, claim=True, concede="off", barrel_attempts="rounds")
    while len(verdicts) < 200 and not game.outcome:
        state, seat, legal = game.state, game.turn, game.legal
        hand = state.hands[seat]
        is_on_lead = state.phase == "play" and not state.play.trick
        if is_on_lead and len(hand) <= 4 and not held(hand, state.rules):
            faced = list(deals_faced(game, seat))
            assert tuple(one for n, one in enumerate(state.hands) if one and n != seat) in faced
            is_sure = all(takes_all(hand, one, state.play.trump) for all_ in faced for one in all_)
            # After gifts, a defender takes the talon's cards to be anywhere.
            assert ("claim" in legal) == is_sure or (talon == "give" and "claim" not in legal)
            verdicts.append("claim" in legal)
        moves = [move for move in legal if move.startswith("marry")] or legal
        game.play(
            luck.choice(
                [m for m in moves if m != "claim"][
                    : 1 if state.phase in ("auction", "contract") else None
                ]
            )
        )
    assert 15 < sum(verdicts) < len(verdicts) - 15
