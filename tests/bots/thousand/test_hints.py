import re

import pytest

from benchmarks.arena_table import RULES, evolved, shuffler_of, sight_of, turns
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import read_cards
from games.bots.thousand.position import Position, after
from games.bots.thousand.reasons import reason_for
from games.bots.thousand.reasons.replies import why_reply
from games.bots.thousand.reasons.words import in_points, sentences
from games.engine.protocol import Config
from tests.support.thousand_bots import (
    BOTS,
    at_random,
    bot,
    dealt,
    first_rounds,
    played,
    random_config,
)

TO_THE_TALON = "bid 100", "pass", "pass"
PROMISES_THE_TRICK = re.compile(
    r"(?<!whoever )(?<!other defender )takes the trick|sure trick|and wins|trick is yours"
    r"|brings you|(can|rival cannot) beat (?!in suit)"
    r"|nothing that can take it|to take the lead from you"
)
PROMISES_IT_TO_THE_ALLY = "The other defender takes this trick"
WARNS_ONLY_OF_TRUMPS = re.compile(r"only a (higher )?trump can take it|only by trumping")


def assert_well_worded(why):
    for text in why:
        assert 1 <= len(re.findall(r"\.( |$)", text)) <= 2, text
        assert not re.search(r"[{}]|None(?! of)|  | [,.:]|\(\)", text), text
        assert not text[0].islower(), text
    assert not re.search("[а-я]", why.en), why.en
    assert not re.search("[A-Za-z]", why.ru), why.ru


def hint_after(config, *moves):
    state, _ = played(config, *moves)
    return BOTS.hint(sight_of(state, state.turn))


def ends_of_the_trick(state, move):
    """Each way in which the others can finish the trick: its winner and the winning card."""
    for event in (events := RULES.decide(state, state.turn, move, shuffler_of(0))):
        if event.type == "trick_taken":
            seats = [seat for seat, _ in state.play.trick] + [state.turn]
            return [(event.seat, event.data["cards"][seats.index(event.seat)])]
    state = evolved(state, events)
    return [end for m in RULES.legal(state, state.turn) for end in ends_of_the_trick(state, m)]


@pytest.mark.parametrize(
    "config",
    [
        Config(3, {}),
        random_config(3, scores=(700,)),
        Config(2, {"claim": True}, {"scores": [700, 700]}),
    ],
)
def test_following_hints_alone_finishes_a_game(config):
    def pupil(sight):
        hint = BOTS.hint(sight)
        assert hint.move in sight.legal
        assert_well_worded(hint.why)
        return hint.move

    *_, last = turns(config, 5, [pupil, bot("club"), bot("novice"), bot("club")])
    assert RULES.outcome(last.after)["reason"] == "won" or config.options["rounds"]


def test_every_legal_move_has_a_reason_in_both_languages_under_any_house_rules():
    verbs = set()
    for seed in range(40):
        config = random_config(seed, scores=(0, 0, -455, 430, 770, 880))
        for turn in first_rounds(config, seed, at_random(seed)):
            known = Knowledge(turn.sight)
            for move in {*known.legal[:7], *known.legal[-2:]}:
                assert_well_worded(sentences(reason_for(move, known)))
                verbs.add(move.split()[0])
    assert len(verbs) == 13


def test_what_a_reason_says_of_the_trick_holds_whatever_the_others_play():
    promises = warnings = to_the_ally = 0
    for seed in range(120):
        for turn in first_rounds(random_config(seed), seed, at_random(seed)):
            state, known = turn.before, Knowledge(turn.sight)
            for move in (m for m in known.legal if m.startswith(("play", "marry"))):
                said = reason_for(move, known).en
                if PROMISES_THE_TRICK.search(said):
                    promises += 1
                    assert {seat for seat, _ in ends_of_the_trick(state, move)} == {state.turn}, (
                        said
                    )
                if said.startswith(PROMISES_IT_TO_THE_ALLY):
                    to_the_ally += 1
                    takers = {seat for seat, _ in ends_of_the_trick(state, move)}
                    assert not takers & {state.turn, state.declaration.declarer}, said
                if WARNS_ONLY_OF_TRUMPS.search(said):
                    warnings += 1
                    for seat, card in ends_of_the_trick(state, move):
                        assert seat == state.turn or card[1] == state.play.trump, said
    assert promises > 200
    assert warnings > 20
    assert to_the_ally > 20


def test_a_reason_does_not_praise_a_kept_card_for_what_is_as_true_of_the_one_thrown():
    hand, out = read_cards(["KC", "TH"]), read_cards(["9C", "JC", "9H", "9D", "JD"])
    led = after(Position(0, 0, 1), read_cards(["AD"]))
    assert "K♣" not in why_reply(read_cards(["TH"]), hand, out, led).en
    assert "keep K♣" in why_reply(read_cards(["TH"]), hand, out | read_cards(["AH"]), led).en


def test_a_reason_does_not_guard_the_ten_that_it_throws():
    hand, out = read_cards(["KS", "TS", "AD"]), read_cards(["AS", "9S", "JH", "9D", "JD"])
    led = after(Position(0, 0, 1), read_cards(["9H"]))
    assert "beside" not in why_reply(read_cards(["TS"]), hand, out, led).en
    assert "beside 10♠" in why_reply(read_cards(["AD"]), hand, out, led).en


def test_a_rival_on_the_barrel_is_a_reason_to_bid_only_until_it_passes():
    config = dealt("QH KH AH AS 9C 9D JD", second_hand="TS KS QD JC TC AC TD", scores=[0, 880, 0])

    def why_bid(*calls):
        state, _ = played(config, *calls)
        return reason_for("bid 115", Knowledge(sight_of(state, 0))).en

    assert "barrel" in why_bid("bid 100", "bid 110", "pass")
    assert "barrel" not in why_bid("bid 100", "pass", "bid 110")


def test_a_bid_with_no_marriage_names_those_that_the_talon_may_complete():
    why = hint_after(dealt("JS QS TS JC KC JD TH")).why
    assert "may complete a marriage in spades or clubs" in why.en
    assert "марьяж пик или треф" in why.ru


def test_a_discard_that_saves_a_ten_says_so():
    state, _ = played(dealt("QH KH AH AS TC 9D JD", "9H JH TH"), *TO_THE_TALON)
    why = reason_for("discard TC 9D JD", Knowledge(sight_of(state, 0)))
    assert "bank 12 points" in why.en


def test_a_hint_names_the_marriage_its_worth_and_the_new_trump():
    config = dealt("QH KH 9H JH 9S JC 9D", "JS QC JD")
    hint = hint_after(config, *TO_THE_TALON, "discard JC QC 9D", "contract 120")
    assert hint.move in ("marry QH", "marry KH")
    assert "you score 100 points" in hint.why.en
    assert "козырем станут червы" in hint.why.ru


def test_a_hint_explains_a_pass_that_the_cap_forces():
    config = dealt("QH KH AH AS 9C 9D JD", second_hand="TS KS QD JC TC AC TD")
    assert hint_after(config, "bid 130") == (
        "pass",
        (
            "Your cards allow a bid of 120 at most and the next is 135, so you must pass.",
            "С вашими картами можно торговаться только до 120, а следующая ставка — 135, "
            "так что остаётся пас.",
        ),
    )


def test_a_hint_asks_for_a_redeal_of_a_poor_hand_and_says_why_it_may():
    hint = hint_after(dealt("9S 9C 9D TS JH QC KD"))
    assert hint.move == "redeal"
    assert "three nines" in hint.why.en


def test_a_hint_in_the_dark_tells_nothing_of_the_unseen_hand():
    hands = "AS AC AD AH TS TC TD", "9S 9C 9D JS JH QC KD"
    rich, poor = (hint_after(dealt(hand, options={"dark_play": True})) for hand in hands)
    assert rich == poor


@pytest.mark.parametrize(
    "words", ["0 очков", "1 очко", "4 очка", "11 очков", "21 очко", "112 очков", "123 очка"]
)
def test_points_agree_with_their_number_in_russian(words):
    assert in_points(int(words.split()[0])).ru == words
