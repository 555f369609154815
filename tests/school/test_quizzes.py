import re

import pytest

from games.school.models import Quiz
from tests.support.callers import ok, refused


def start(guest):
    return ok(guest.post("/school/quizzes"), 201)


def answer(guest, quiz, number, *, rightly):
    right = Quiz.objects.get(id=quiz["id"]).questions[number]["right_choice"]
    choice = right if rightly else int(right == 0)
    return ok(guest.post(f"/school/quizzes/{quiz['id']}", question=number, choice=choice))


def take(guest, wrong):
    quiz = start(guest)
    return [answer(guest, quiz, number, rightly=number not in wrong) for number in range(10)]


def test_a_quiz_has_ten_questions_and_gives_no_answer_away(api):
    quiz = start(api.guest())
    assert [set(question) for question in quiz["questions"]] == [{"text", "choices", "cards"}] * 10
    assert (quiz["answers"], quiz["score"], quiz["done"], quiz["missed"]) == ([], 0, False, [])


def test_the_result_links_to_the_sections_missed(api):
    guest = api.guest()
    verdicts = take(guest, wrong={1, 8})
    assert [verdict["done"] for verdict in verdicts] == [False] * 9 + [True]
    assert [verdict["score"] for verdict in verdicts] == [1, 1, 2, 3, 4, 5, 6, 7, 7, 8]
    assert [missed["section"] for missed in verdicts[-1]["missed"]] == ["cards", "barrel"]
    path, anchor = verdicts[-1]["missed"][1]["link"].removeprefix("/api/v1").split("#")
    assert anchor in [section["id"] for section in ok(guest.get(path))["sections"]]


def test_progress_keeps_the_best_of_the_finished_quizzes(api):
    guest = api.guest()
    take(guest, wrong={0, 1, 2, 3})
    assert not ok(guest.get("/school"))["quiz"]["done"]
    take(guest, wrong={0, 1, 2})
    take(guest, wrong=set(range(10)))
    begun = start(guest)
    answer(guest, begun, 0, rightly=True)
    assert ok(guest.get("/school"))["quiz"] == {
        "current": begun["id"],
        "best": 7,
        "taken": 3,
        "questions": 10,
        "done": True,
    }


def test_a_quiz_that_was_dropped_for_a_later_one_is_not_under_way(api):
    guest = api.guest()
    start(guest)
    take(guest, wrong=set())
    assert ok(guest.get("/school"))["quiz"]["current"] is None


def test_a_second_answer_counts_for_nothing(api):
    guest = api.guest()
    quiz = start(guest)
    first = answer(guest, quiz, 4, rightly=False)
    assert answer(guest, quiz, 4, rightly=True) == first
    assert (first["correct"], first["score"]) == (False, 0)


def test_a_quiz_can_be_taken_up_again_in_the_other_language(api):
    guest = api.guest()
    quiz = start(guest)
    answer(guest, quiz, 0, rightly=True)
    again = ok(guest.get(f"/school/quizzes/{quiz['id']}", {"Accept-Language": "ru"}))
    assert all(re.search("[а-я]", question["text"]) for question in again["questions"])
    assert [(given["question"], given["correct"]) for given in again["answers"]] == [(0, True)]


@pytest.mark.parametrize(
    ("question", "choice", "field"),
    [(10, 0, "question"), (-1, 0, "question"), (0, 4, "choice"), (0, 2**62, "choice")],
)
def test_an_index_out_of_range_is_refused_by_name(api, question, choice, field):
    guest = api.guest()
    response = guest.post(f"/school/quizzes/{start(guest)['id']}", question=question, choice=choice)
    assert refused(response, 400)["detail"].startswith(field)


def test_a_quiz_is_its_players_own(api):
    owner, other = api.guests(2)
    path = f"/school/quizzes/{start(owner)['id']}"
    refused(other.get(path), 404)
    refused(other.post(path, question=0, choice=0), 404)
