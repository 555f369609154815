import pytest

from benchmarks.arena_table import sight_of
from games.bots.thousand.cardsets import ACES, PACK, count, married
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import read_cards
from games.bots.thousand.position import after, moves
from games.bots.thousand.search.outlook import Effort, likely_deals
from tests.support.thousand_bots import at_random, dealt, first_rounds, played, random_config


def deals_for(state, n=300):
    return likely_deals(Knowledge(sight_of(state, state.turn)), n, Effort()).tolist()


def mean(values):
    values = list(values)
    return sum(values) / len(values)


@pytest.mark.parametrize("seed", range(30))
def test_every_sampled_deal_could_have_been_played_just_as_the_seat_saw(seed):
    for turn in first_rounds(random_config(seed), seed, at_random(seed), rounds=2):
        known = Knowledge(turn.sight)
        if known.step != "play":
            continue
        for *hands, aside in likely_deals(known, 6, Effort()).tolist():
            assert sum(hands) + aside == hands[0] | hands[1] | hands[2] | aside == PACK
            sizes = [10, 10, 2] if len(known.players) == 2 else [7 + known.house.gives] * 3
            assert [count(hand) for hand in hands] == sizes
            assert hands[known.me] & ~known.position.gone == known.hand
            assert all(count(hand & known.talon) <= known.house.gives for hand in hands[1:])
            assert aside == known.discard or not known.discard
            position = known.start
            for move in known.played:
                assert move & moves(hands[position.turn] & ~position.gone, position)
                position = after(position, move)


def test_a_bid_over_120_shows_a_marriage_that_pays_for_it():
    state, _ = played(dealt("QH KH AH AS 9C 9D JD", second_hand="9S JS QD JC TC AC TD"), "bid 205")
    hearts = read_cards(["QH", "KH"])
    assert all(
        married(bidder) & hearts or count(married(bidder)) >= 4
        for _, _, bidder, _ in deals_for(state)
    )


def test_a_player_who_bid_is_dealt_more_aces_than_one_who_passed():
    config = dealt("9S JS QC KD TD JH 9H")
    after_a_bid = deals_for(played(config, "bid 100", "bid 115", "pass")[0])
    aces = [mean(count(deal[player] & ACES) for deal in after_a_bid) for player in (1, 2)]
    assert aces[0] > aces[1] + 0.4


def test_a_defender_who_played_a_ten_under_the_ace_is_seldom_dealt_a_smaller_card_of_the_suit():
    config = dealt("AS KS AC AD TD AH TH", "9C 9D 9H", "TS JC QC JD QD JH QH")
    opening = "bid 100", "pass", "pass", "discard 9C 9D 9H", "contract 100"
    state, _ = played(config, *opening, "play AS", "play TS", "play 9S")
    small = read_cards(["JS", "QS"])
    held = [mean(count(deal[player] & small) for deal in deals_for(state)) for player in (1, 2)]
    assert held[0] < held[1] - 0.8
