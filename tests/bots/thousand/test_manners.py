"""Moves and words that make a person at the table wince, however little they cost."""

import pytest

from benchmarks.arena_table import sight_of
from games.bots.thousand import master
from games.bots.thousand.cardsets import ACES, NINES, TENS, married, points
from games.bots.thousand.habits import usual_move
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import each, read_cards, read_play, spell_play
from games.bots.thousand.position import DECLARER, Position, after, beating, is_last, moves
from games.bots.thousand.reasons import reason_for
from games.bots.thousand.reasons.replies import why_reply
from games.bots.thousand.search.outlook import Effort
from games.engine.protocol import Config
from tests.support.thousand_bots import BOTS, bot, dealt, first_rounds, played


@pytest.fixture(scope="module")
def lost_tricks():
    """Sights of a defender who cannot beat the declarer, and may throw a nine or much more."""
    found = []
    for seed in range(40):
        for turn in first_rounds(Config(3, {}), seed, bot("club"), rounds=3):
            known = Knowledge(turn.sight)
            if known.step == "play" and known.position.trick:
                position, allowed = known.position, moves(known.hand, known.position)
                is_lost = position.winner == DECLARER and not allowed & beating(position)
                if is_lost and allowed & NINES and allowed & (ACES | TENS):
                    found.append(turn.sight)
    return found


def test_a_master_throws_no_ace_or_ten_to_a_declarer_who_has_made_the_contract(lost_tricks):
    thrown = []
    for known in map(Knowledge, lost_tricks):
        move, outlooks = master.choose(known, Effort())
        if min(outlook.chance for outlook in outlooks.values()) > 0.98:
            thrown.append(points(read_play(move)))
    assert len(thrown) > 10
    assert max(thrown) < 10


def test_no_reason_calls_an_ace_or_a_ten_the_card_that_is_missed_least(lost_tricks):
    offers = 0
    for known in map(Knowledge, lost_tricks):
        for card in each(moves(known.hand, known.position) & (ACES | TENS)):
            why = reason_for(spell_play(card), known).en
            assert "least" not in why
            if "other defender" in why:
                assert not is_last(known.position)
                offers += 1
    assert offers > 10


def test_an_ace_thrown_ahead_of_the_other_defender_is_said_to_be_for_that_player():
    hand, out = read_cards(["AC", "9D", "JD"]), read_cards(["AS", "9S", "9C", "QD", "KD", "9H"])
    why = why_reply(read_cards(["AC"]), hand, out, after(Position(0, 0, 1), read_cards(["KS"])))
    assert "offer A♣ to the other defender" in why.en
    assert "второму защитнику" in why.ru


@pytest.mark.parametrize(
    "hand", ["TS KS TC QC TD KD TH", "JS QS TS JC KC JD TH", "KS TS QC TC KD QH TH"]
)
@pytest.mark.parametrize("scores", [[0, 0, 0], [0, 700, 0], [300, 880, 0]])
def test_a_master_does_not_jump_with_neither_an_ace_nor_a_marriage(hand, scores):
    assert not married(read_cards(hand.split()))
    state, _ = played(dealt(hand, scores=scores))
    assert BOTS.move(sight_of(state, 0), "master") == "bid 100"


def by_habit(sight):
    """`club`, but with no eye on the score while it plays its cards."""
    known = Knowledge(sight)
    if known.step != "play":
        return BOTS.move(sight, "club")
    return spell_play(usual_move(known.hand, known.out, known.position))


def dumped_defenders(player, score):
    config, dumped = Config(3, {}, {"scores": [score] * 3}), 0
    for seed in range(100):
        end = first_rounds(config, seed, player)[-1].after.match.standings
        dumped += sum(standing.score == 0 for standing in end)
    return dumped


def test_club_steers_its_take_as_a_defender_off_the_dump_truck():
    """Not always: a trick may be forced on it, or be filled by the others."""
    careless, careful = dumped_defenders(by_habit, 520), dumped_defenders(bot("club"), 520)
    assert careless >= 10
    assert careful <= careless // 3
