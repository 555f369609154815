"""A player's progress, and the game that completes it."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.rest.inputs import Shape
from games.api.games import shown
from games.api.shapes import GameShape
from games.bots.protocol import LEVELS
from games.play import limits
from games.school import guided_game, progress


class StepShape(Shape):
    done = fields.BooleanField()


class RulesStepShape(StepShape):
    read = fields.ListField(child=fields.CharField())
    sections = fields.IntegerField()


class TrainerStepShape(StepShape):
    right = fields.IntegerField()
    attempts = fields.IntegerField()


class QuizStepShape(StepShape):
    current = fields.CharField(allow_null=True, help_text="The id of the quiz under way.")
    best = fields.IntegerField()
    taken = fields.IntegerField(help_text="Quizzes finished.")
    questions = fields.IntegerField()


class GameStepShape(StepShape):
    current = fields.CharField(allow_null=True, help_text="The id of the game under way.")
    finished = fields.IntegerField()


class SchoolProgressShape(Shape):
    rules = RulesStepShape()
    trainer = TrainerStepShape()
    quiz = QuizStepShape()
    game = GameStepShape()
    next = fields.ChoiceField(progress.STEPS, allow_null=True)


class NewGuidedGameShape(Shape):
    level = fields.ChoiceField(LEVELS, default="novice")


class Progress(APIView):
    @extend_schema(responses=SchoolProgressShape)
    def get(self, request: Request) -> Response:
        """How far you have come through the four steps."""
        return Response(progress.of(caller(request)))


class GuidedGames(APIView):
    @extend_schema(request=NewGuidedGameShape, responses={200: GameShape, 201: GameShape})
    def post(self, request: Request) -> Response:
        """Sit down with two bots and hints, or go back to the game that you began."""
        player, level = caller(request), NewGuidedGameShape.read_body(request)["level"]
        if table := guided_game.under_way(player):
            return Response(shown(request, table))
        limits.TABLES.spend(player.id)
        return Response(shown(request, guided_game.start(player, level)), status=201)
