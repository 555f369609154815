"""The counting trainer."""

from collections.abc import Iterable

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.language import current_language
from clubcore.rest.inputs import Shape
from games.engine.cards import SUITS, Suit
from games.engine.events import Json
from games.engine.thousand.deck import CARD_WORTH, WORTH
from games.engine.thousand.marriages import MARRIAGE_POINTS
from games.school import counting, limits, trainer
from games.school.content.thousand_figures import FIGURES
from games.school.content.thousand_score import ROUNDING
from games.school.models import Drill

_LARGEST_ANSWER = 10**9  # Any wrong answer is welcome, as long as its column can hold it.


class NewDrillShape(Shape):
    level = fields.IntegerField(
        min_value=counting.TRICK, max_value=counting.PILE_WITH_MARRIAGES, default=counting.TRICK
    )


class DrillMarriageShape(Shape):
    suit = fields.ChoiceField(SUITS)
    points = fields.IntegerField()


class RankWorthShape(Shape):
    rank = fields.CharField()
    points = fields.IntegerField()


class DrillReminderShape(Shape):
    worth = RankWorthShape(many=True)
    marriages = DrillMarriageShape(many=True, help_text="What each suit's marriage is worth.")
    rounding = fields.CharField()


class DrillShape(Shape):
    id = fields.CharField()
    level = fields.IntegerField()
    task = fields.CharField()
    cards = fields.ListField(child=fields.CharField())
    marriages = DrillMarriageShape(many=True)
    reminder = DrillReminderShape()


class DrillAnswerShape(Shape):
    answer = fields.IntegerField(min_value=-_LARGEST_ANSWER, max_value=_LARGEST_ANSWER)


class CardWorthShape(Shape):
    card = fields.CharField()
    points = fields.IntegerField()


class DrillVerdictShape(Shape):
    correct = fields.BooleanField()
    answer = fields.IntegerField(help_text="The first answer, which alone counts.")
    expected = fields.IntegerField(help_text="`sum`, or at level 3 `rounded`.")
    sum = fields.IntegerField()
    rounded = fields.IntegerField()
    terms = CardWorthShape(many=True)
    why = fields.CharField()
    right = fields.IntegerField()
    attempts = fields.IntegerField()


class Drills(APIView):
    @extend_schema(request=NewDrillShape, responses={201: DrillShape})
    def post(self, request: Request) -> Response:
        """Get cards to count: a trick, a pile of tricks, or a pile with marriages."""
        player, body = caller(request), NewDrillShape.read_body(request)
        limits.DRILLS.spend(player.id)
        return Response(_asked(trainer.start(player, **body)), status=201)


class Answering(APIView):
    @extend_schema(
        operation_id="school_drills_answer", request=DrillAnswerShape, responses=DrillVerdictShape
    )
    def post(self, request: Request, drill_id: str) -> Response:
        """Say what the cards are worth. A second answer counts for nothing."""
        player, body = caller(request), DrillAnswerShape.read_body(request)
        drill = trainer.answer(player, drill_id, **body)
        return Response(_verdict(drill) | trainer.tally(player))


def _asked(drill: Drill) -> Json:
    return {
        "id": drill.id,
        "level": drill.level,
        "task": counting.TASKS[drill.level].say(current_language()),
        "cards": drill.cards,
        "marriages": _with_points(drill.marriages),
        "reminder": {
            "worth": [{"rank": rank, "points": points} for rank, points in WORTH.items()],
            "marriages": _with_points(SUITS),
            "rounding": ROUNDING.fill(**FIGURES).say(current_language()),
        },
    }


def _with_points(suits: Iterable[Suit]) -> list[Json]:
    return [{"suit": suit, "points": MARRIAGE_POINTS[suit]} for suit in suits]


def _verdict(drill: Drill) -> Json:
    count = trainer.count_of(drill)
    return {
        "correct": drill.correct,
        "answer": drill.answer,
        "expected": count.expected,
        "sum": count.sum,
        "rounded": count.rounded,
        "terms": [{"card": card, "points": CARD_WORTH[card]} for card in count.cards],
        "why": count.why.say(current_language()),
    }
