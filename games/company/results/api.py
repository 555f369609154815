from types import SimpleNamespace
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import directory
from accounts.api.players import NameTagShape
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import page_of
from clubcore.scopes import READING
from games.company.results import profiles
from games.company.results.skill import SETTLED_GAMES, SETTLED_OPPONENTS
from games.kinds.kind import Kind
from games.kinds.registry import KINDS


class RatingShape(Shape):
    value = fields.IntegerField()
    deviation = fields.IntegerField()
    games = fields.IntegerField()
    opponents = fields.IntegerField(help_text=f"Different members met, up to {SETTLED_OPPONENTS}.")
    provisional = fields.BooleanField(
        help_text=f"Until it has {SETTLED_GAMES} games and {SETTLED_OPPONENTS} opponents."
    )


class PracticeShape(Shape):
    played = fields.IntegerField()
    won = fields.IntegerField()


class _TallyShape(Shape):
    played = fields.IntegerField()
    won = fields.IntegerField()
    streak = fields.IntegerField(help_text="Wins in a row, up to the last game.")
    best_streak = fields.IntegerField()
    practice = PracticeShape(help_text="Practice games, which no other figure counts.")


def _statistics_shape(kind: Kind) -> type[Shape]:
    own: dict[str, Any] = {
        name: fields.IntegerField(allow_null=statistic.blank is None, help_text=statistic.note)
        for name, statistic in kind.statistics.items()
    }
    own |= {name: RatingShape(allow_null=True) for name in profiles.rating_fields(kind).values()}
    if kind.is_rated:
        own["rating_among_bots"] = RatingShape(
            allow_null=True, required=False, help_text="Only a bot account has it."
        )
    return type(f"{kind.name.title().replace('_', '')}StatisticsShape", (_TallyShape,), own)


STATISTICS_SHAPES = SimpleNamespace(**{name: _statistics_shape(one) for name, one in KINDS.items()})


class StatisticsShape(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {name: shape() for name, shape in vars(STATISTICS_SHAPES).items()}


class RatedPlayerShape(Shape):
    place = fields.IntegerField()
    player = NameTagShape()
    rating = RatingShape()


class LadderQueryShape(Shape):
    ladder = fields.ChoiceField(
        [name for kind in KINDS.values() for name in kind.ladders],
        required=False,
        help_text="Another of the game's ratings than its main one.",
    )


class Statistics(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=StatisticsShape)
    def get(self, request: Request, player_id: str) -> Response:
        """A player's statistics in each game, and their rating."""
        return Response(profiles.statistics_of(directory.find(player_id)))


class RatingLeaders(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[LadderQueryShape], responses=page_of(RatedPlayerShape))
    def get(self, request: Request) -> Response:
        """The hundred members with the best rating: first the settled, then the provisional."""
        ladder = LadderQueryShape.read_query(request).get("ladder", "")
        return Response({"results": profiles.leaderboard(ladder), "next": None})
