import pytest

from games.school.counting import Count
from tests.support.callers import ok, refused

WORTH = {"9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11}
MARRIAGES = {"S": 40, "C": 60, "D": 80, "H": 100}


def total(drill):
    cards = sum(WORTH[card[0]] for card in drill["cards"])
    return cards + sum(MARRIAGES[marriage["suit"]] for marriage in drill["marriages"])


def start(guest, **body):
    return ok(guest.post("/school/drills", **body), 201)


def answer(guest, drill, answer):
    return guest.post(f"/school/drills/{drill['id']}", answer=answer)


def test_a_trick_is_summed_card_by_card(api):
    guest = api.guest()
    drill = start(guest)
    verdict = ok(answer(guest, drill, total(drill)))
    assert (len(drill["cards"]), verdict["correct"], verdict["sum"]) == (3, True, total(drill))
    assert verdict["terms"] == [{"card": c, "points": WORTH[c[0]]} for c in drill["cards"]]
    assert {row["rank"]: row["points"] for row in drill["reminder"]["worth"]} == WORTH
    marriages = {row["suit"]: row["points"] for row in drill["reminder"]["marriages"]}
    assert marriages == {"S": 40, "C": 60, "D": 80, "H": 100}


def test_the_harder_levels_are_a_pile_and_a_rounded_pile_with_marriages(api):
    guest = api.guest()
    pile, married = start(guest, level=2), start(guest, level=3)
    assert len(set(pile["cards"])) in (6, 9, 12, 15)
    assert (bool(pile["marriages"]), bool(married["marriages"])) == (False, True)
    assert ok(answer(guest, pile, total(pile)))["correct"]
    assert ok(answer(guest, married, 5 * round(total(married) / 5)))["correct"]


def test_only_the_third_level_wants_the_sum_rounded():
    assert Count(1, ["JS", "KS", "AS"]).expected == 17
    count = Count(3, ["JS", "KS", "AS"], ["C"])
    assert count.expected == 75
    assert count.why.ru == "2 (В♠) + 4 (К♠) + 11 (Т♠) + 60 (марьяж) = 77. Защитнику запишут 75."


def test_a_second_answer_counts_for_nothing(api):
    guest = api.guest()
    drill, _unanswered = start(guest), start(guest)
    first = ok(answer(guest, drill, total(drill) + 1))
    assert (first["correct"], first["right"], first["attempts"]) == (False, 0, 1)
    assert ok(answer(guest, drill, total(drill))) == first


def test_ten_right_answers_complete_the_step(api):
    guest, done = api.guest(), []
    for _ in range(10):
        drill = start(guest)
        ok(answer(guest, drill, total(drill)))
        done.append(ok(guest.get("/school"))["trainer"]["done"])
    assert done == [False] * 9 + [True]


def test_a_drill_is_its_players_own(api):
    owner, other = api.guests(2)
    refused(answer(other, start(owner), 0), 404)
    refused(api.stranger.post("/school/drills"), 401)


@pytest.mark.parametrize("bad", [None, "many", 1.5, True, [3], 2**63])
def test_an_answer_that_is_no_number_is_refused_and_uses_no_attempt(api, bad):
    guest = api.guest()
    assert "answer" in refused(answer(guest, start(guest), bad), 400)["detail"]
    assert ok(guest.get("/school"))["trainer"]["attempts"] == 0


@pytest.mark.parametrize("level", [0, 4, "hard"])
def test_an_unknown_level_is_refused(api, level):
    assert "level" in refused(api.guest().post("/school/drills", level=level), 400)["detail"]
