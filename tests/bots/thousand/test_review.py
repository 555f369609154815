import pytest

from games.bots.thousand import master, review
from tests.support.thousand_bots import BOTS, at_random, dealt, first_rounds, played, random_config

TO_THE_TALON = "bid 100", "pass", "pass"
STRONG = "AS TS AH TH KH QH JH", "9C 9D JD"


def reviewed(config, log):
    return BOTS.review(config, log, lambda progress: None)


def random_log(seed, rounds):
    config = random_config(seed, scores=(0, 500, 880))
    if rounds > config.options["rounds"]:
        config.options["rounds"] = 0
    moves = [turn.move for turn in first_rounds(config, 0, at_random(seed), rounds)]
    return config, played(config, *moves)[1]


def test_a_discarded_marriage_is_the_costliest_note():
    config = dealt(*STRONG)
    _, log = played(config, *TO_THE_TALON, "discard 9C QH KH")
    note = reviewed(config, log).notes[0]
    assert (note.seq, note.seat, note.played) == (log[-1].seq, 0, "discard 9C QH KH")
    assert note.better == "discard 9C 9D JD"
    assert note.cost > 100
    assert "keep the marriage in hearts" in note.why.en


def test_good_moves_get_no_note():
    config = dealt(*STRONG)
    _, log = played(config, *TO_THE_TALON, "discard 9C 9D JD", "contract 220")
    assert [note for note in reviewed(config, log).notes if note.played == "contract 220"] == []


@pytest.mark.parametrize("mover", ["bot", "clock"])
def test_moves_that_the_player_did_not_make_are_not_judged(mover):
    config = dealt(*STRONG)
    _, log = played(config, *TO_THE_TALON, "discard 9C QH KH")
    assert reviewed(config, [e._replace(by=e.by and mover) for e in log]).notes == []


def test_a_review_has_no_hindsight():
    def notes(second_hand):
        config = dealt(*STRONG, second_hand)
        _, log = played(config, *TO_THE_TALON, "discard 9C QH KH", "contract 120")
        return [note for note in reviewed(config, log).notes if note.seat == 0]

    assert notes("9S JS QS KS JC QC 9H") == notes("KC TC AC QD KD TD AD") != []


@pytest.mark.parametrize("seed", range(4))
def test_a_review_of_random_play_finds_faults_under_any_house_rules(seed):
    config, log = random_log(seed, rounds=1)
    progress = []
    notes = BOTS.review(config, log, progress.append).notes
    assert notes
    assert [note.cost for note in notes] == sorted((note.cost for note in notes), reverse=True)
    for note in notes:
        assert log[note.seq].move == note.played != note.better
        assert note.cost >= review.LEAST_COST
        assert "{" not in note.why.en + note.why.ru
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)


def test_a_long_game_shares_out_the_same_budget_of_search(monkeypatch):
    shares, weigh = [], master.weigh

    def counting(known, effort, also):
        if not effort.salt:
            shares.append(effort.share)
        return weigh(known, effort._replace(share=0), also)

    monkeypatch.setattr(master, "weigh", counting)
    config, log = random_log(7, rounds=35)
    reviewed(config, log)
    assert len(shares) > 400
    assert sum(shares) == pytest.approx(200)
