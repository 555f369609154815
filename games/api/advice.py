"""Hints during a game, and its review afterwards."""

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as fields
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from clubcore.rest.inputs import Shape
from clubcore.scopes import PLAYING
from games.api.shapes import WatchingShape
from games.api.watching import watched
from games.engine.events import Json
from games.models import Review
from games.play import access, hints, limits, reviews

_NO_REVIEW = Phrase(
    "nobody has asked for this game's review yet; POST here to start it",
    "разбор этой игры ещё не заказан; его запускает POST на этот адрес",
)


class HintShape(Shape):
    move = fields.CharField()
    why = fields.CharField()
    seq = fields.IntegerField(help_text="The position that it is for.")


class ReviewNoteShape(Shape):
    seq = fields.IntegerField()
    seat = fields.IntegerField()
    played = fields.CharField()
    better = fields.CharField(allow_null=True)
    cost = fields.FloatField()
    why = fields.CharField()


# By hand, since the generator loses the null of a shape inside a list.
@extend_schema_field(
    {
        "type": ["object", "null"],
        "required": ["seq", "move", "line"],
        "properties": {
            "seq": {"type": "integer"},
            "move": {"type": ["string", "null"]},
            "line": {"type": "array", "items": {"type": "string"}},
        },
    }
)
class LastWinnableField(fields.JSONField):
    pass


class ReviewShape(Shape):
    status = fields.ChoiceField(Review.Status.values)
    progress = fields.FloatField(min_value=0, max_value=1)
    notes = ReviewNoteShape(many=True)
    verdict = fields.ChoiceField(["winnable", "lost", "unknown"], required=False)
    line = fields.ListField(child=fields.CharField(), required=False, allow_null=True)
    decisions = fields.IntegerField(required=False, help_text="Thousand: how many were judged.")
    last_winnable = fields.ListField(
        child=LastWinnableField(),
        required=False,
        help_text="By seat: the last move after which a win was still found.",
    )


class Hints(APIView):
    token_scopes = PLAYING

    @extend_schema(responses=HintShape)
    def get(self, request: Request, game_id: str) -> Response:
        """A move and its reason, from nothing but what your seat has seen."""
        limits.HINTS.spend(caller(request).id)
        table = watched(request, game_id)
        hint = hints.hint(caller(request), table)
        return Response(
            {"move": hint.move, "why": hint.why.say(current_language()), "seq": table.seq}
        )


class Reviews(APIView):
    token_scopes = PLAYING
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(parameters=[WatchingShape], request=None, responses={202: ReviewShape})
    def post(self, request: Request, game_id: str) -> Response:
        """Start the review of a finished game, unless it has one."""
        limits.REVIEWS.spend(caller(request).id)
        return Response(_shown(reviews.request(watched(request, game_id))), status=202)

    @extend_schema(parameters=[WatchingShape], responses=ReviewShape)
    def get(self, request: Request, game_id: str) -> Response:
        """The review, or how far it has come."""
        access.ensure_open(watched(request, game_id))
        review = Review.objects.filter(game=game_id).first()
        if review is None:
            raise NotFound(_NO_REVIEW)
        return Response(_shown(review))


def _shown(review: Review) -> Json:
    notes = [note | {"why": note["why"][current_language()]} for note in review.notes]
    return {**review.findings, "status": review.status, "progress": review.progress, "notes": notes}
