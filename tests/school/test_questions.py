import re
from random import Random

import pytest

from games.school.content.pages import THOUSAND
from games.school.questions import positions, scores
from games.school.questions.bank import BANK, draw_quiz

ASKERS = [asker for askers in BANK.values() for asker in askers]
MARRIAGES = {"S": 40, "C": 60, "D": 80, "H": 100}


def samples(asker):
    return [asker(Random(seed)) for seed in range(60)]


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("−", "-"))]


def test_the_bank_has_thirty_questions_and_covers_every_section():
    assert len(ASKERS) >= 30
    assert list(BANK) == [section.id for section in THOUSAND.sections if not section.is_extra]
    assert all(len(askers) >= 3 for askers in BANK.values())


def test_every_question_has_distinct_choices_and_an_explanation_in_both_languages():
    for asker in ASKERS:
        for question in samples(asker):
            choices = [question.right, *question.wrong]
            for said in zip(*choices, strict=True):
                assert len(set(said)) == len(choices) >= 2, question
            assert len(set(question.cards)) == len(question.cards)
            assert re.search("[а-я]", question.text.ru)
            for phrase in (question.text, question.why, *choices):
                assert "{" not in phrase.en + phrase.ru
                assert numbers(phrase.en) == numbers(phrase.ru), phrase


def test_the_right_choice_has_no_fixed_place():
    quizzes = [draw_quiz(Random(seed)) for seed in range(20)]
    assert all(len({q["right_choice"] for q in asked}) > 1 for asked in zip(*quizzes, strict=True))


@pytest.mark.parametrize(
    ("asker", "expected"),
    [
        (scores.gain_from_concession, lambda contract: (contract + 5) // 2),
        (scores.defenders_result, lambda take: 5 * round(take / 5)),
        (scores.contract_made, lambda contract, take: contract),
        (scores.contract_just_missed, lambda contract, take: -contract),
        (scores.third_bolt, lambda score: score - 120),
        (scores.climbing_on_barrel, lambda score, contract: 880),
        (scores.last_attempt, lambda take: 760),
        (scores.failing_on_barrel, lambda contract: 880),
        (scores.near_dump_truck, lambda score, take: 0 if score + take < 558 else 560),
        (scores.bolt_onto_dump_truck, lambda score: 0),
    ],
)
def test_a_score_question_is_answered_by_the_numbers_in_its_text(asker, expected):
    for question in samples(asker):
        assert numbers(question.right.en) == [expected(*numbers(question.text.en))]


def test_the_cap_question_counts_the_marriages_that_it_shows():
    for question in samples(positions.cap_of_hand):
        held = [p for s, p in MARRIAGES.items() if {f"K{s}", f"Q{s}"} <= set(question.cards)]
        aces = 200 * (sum(card[0] == "A" for card in question.cards) == 4)
        assert numbers(question.right.en) == [120 + sum(held) + aces]


def test_the_trick_questions_teach_what_their_explanations_say():
    assert all(q.right.en.startswith("10") for q in samples(positions.highest_card))
    assert all(
        q.right.en[-1] in q.text.en.split(": ")[1][:3]
        for q in samples(positions.trick_without_trump)
    )
    signs = {"spades": "♠", "clubs": "♣", "diamonds": "♦", "hearts": "♥"}
    for question in samples(positions.trick_with_trump):
        assert question.right.en[-1] == signs[re.search(r"trump is (\w+)", question.text.en)[1]]


def test_the_redeal_question_is_sometimes_yes_and_sometimes_no():
    answers = [question.right.en for question in samples(positions.may_redeal)]
    assert min(answers.count("Yes"), answers.count("No")) >= 12
