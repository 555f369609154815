"""The quiz."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.language import current_language
from clubcore.rest.inputs import Shape
from games.engine.events import Json
from games.school import limits, quizzes
from games.school.content.pages import THOUSAND
from games.school.models import Quiz, QuizAnswer


class QuizQuestionShape(Shape):
    text = fields.CharField()
    choices = fields.ListField(child=fields.CharField())
    cards = fields.ListField(child=fields.CharField(), help_text="An illustration; may be empty.")


class QuizChoiceShape(Shape):
    question = fields.IntegerField(min_value=0)
    choice = fields.IntegerField(min_value=0)


class QuizAnswerShape(QuizChoiceShape):
    correct = fields.BooleanField()
    right_choice = fields.IntegerField()
    why = fields.CharField()


class MissedSectionShape(Shape):
    page = fields.CharField()
    section = fields.CharField()
    title = fields.CharField()
    link = fields.CharField()


class QuizResultShape(Shape):
    score = fields.IntegerField()
    done = fields.BooleanField()
    missed = MissedSectionShape(many=True)


class QuizShape(QuizResultShape):
    id = fields.CharField()
    questions = QuizQuestionShape(many=True)
    answers = QuizAnswerShape(many=True)


class QuizVerdictShape(QuizAnswerShape, QuizResultShape):
    """One answer, and the result so far."""


class Quizzes(APIView):
    @extend_schema(request=None, responses={201: QuizShape})
    def post(self, request: Request) -> Response:
        """Start a quiz: one question on each section of the rules."""
        limits.QUIZZES.spend(caller(request).id)
        return Response(_whole(quizzes.start(caller(request))), status=201)


class OneQuiz(APIView):
    @extend_schema(responses=QuizShape)
    def get(self, request: Request, quiz_id: str) -> Response:
        """A quiz of yours, with the answers given so far."""
        return Response(_whole(quizzes.find(caller(request), quiz_id)))

    @extend_schema(
        operation_id="school_quizzes_answer", request=QuizChoiceShape, responses=QuizVerdictShape
    )
    def post(self, request: Request, quiz_id: str) -> Response:
        """Answer a question. A second answer to it counts for nothing."""
        quiz = quizzes.find(caller(request), quiz_id)
        answer = quizzes.answer(quiz, **QuizChoiceShape.read_body(request))
        return Response(_judged(quiz, answer) | _result(quiz, list(quiz.answers.all())))


def _whole(quiz: Quiz) -> Json:
    language, answers = current_language(), list(quiz.answers.all())
    questions = [
        {
            "text": question["text"][language],
            "choices": [choice[language] for choice in question["choices"]],
            "cards": question["cards"],
        }
        for question in quiz.questions
    ]
    judged = [_judged(quiz, answer) for answer in answers]
    return {"id": quiz.id, "questions": questions, "answers": judged, **_result(quiz, answers)}


def _judged(quiz: Quiz, answer: QuizAnswer) -> Json:
    asked = quiz.questions[answer.question]
    return {
        "question": answer.question,
        "choice": answer.choice,
        "correct": answer.correct,
        "right_choice": asked["right_choice"],
        "why": asked["why"][current_language()],
    }


def _result(quiz: Quiz, answers: list[QuizAnswer]) -> Json:
    wrong = {quiz.questions[a.question]["section"] for a in answers if not a.correct}
    missed = [
        {
            "page": THOUSAND.name,
            "section": section.id,
            "title": section.title.say(current_language()),
            "link": f"/api/v1/school/pages/{THOUSAND.name}#{section.id}",
        }
        for section in THOUSAND.sections
        if section.id in wrong
    ]
    score = sum(answer.correct for answer in answers)
    return {"score": score, "done": len(answers) == quiz.length, "missed": missed}
