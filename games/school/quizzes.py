"""Step three: the quiz."""

from random import SystemRandom

from django.db.models import Count, F, Q

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Invalid, NotFound
from games.school.models import Quiz, QuizAnswer
from games.school.questions.bank import draw_quiz

_NO_QUIZ = Phrase("you have no such quiz", "у вас нет такой викторины")
_OUT_OF_RANGE = Phrase("{field} must be from 0 to {last}", "{field}: нужно число от 0 до {last}")


def start(player: Player) -> Quiz:
    questions = draw_quiz(SystemRandom())
    return Quiz.objects.create(player=player, questions=questions, length=len(questions))


def find(player: Player, quiz_id: str) -> Quiz:
    quiz = Quiz.objects.filter(id=quiz_id, player__in=player.ids).first()
    if quiz is None:
        raise NotFound(_NO_QUIZ)
    return quiz


def under_way(player: Player) -> Quiz | None:
    """Finds the player's latest quiz, if it still has a question to answer."""
    latest = Quiz.objects.filter(player__in=player.ids).order_by("-created_at").first()
    return latest if latest and latest.answers.count() < latest.length else None


def answer(quiz: Quiz, question: int, choice: int) -> QuizAnswer:
    """Stores and judges an answer. Only the first counts, even if two come at once."""
    _check_index("question", question, quiz.length)
    asked = quiz.questions[question]
    _check_index("choice", choice, len(asked["choices"]))
    given = {"choice": choice, "correct": choice == asked["right_choice"]}
    return QuizAnswer.objects.get_or_create(quiz=quiz, question=question, defaults=given)[0]


def finished_scores(player: Player) -> list[int]:
    quizzes = Quiz.objects.filter(player__in=player.ids).values("id")
    scored = quizzes.annotate(
        answered=Count("answers"), score=Count("answers", filter=Q(answers__correct=True))
    )
    return list(scored.filter(answered=F("length")).values_list("score", flat=True))


def _check_index(field: str, index: int, size: int) -> None:
    if not 0 <= index < size:
        raise Invalid(_OUT_OF_RANGE.fill(field=field, last=size - 1))
