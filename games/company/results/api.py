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
from games.company.afterwords import mood
from games.company.results import profiles


class RatingShape(Shape):
    value = fields.IntegerField()
    deviation = fields.IntegerField()
    games = fields.IntegerField()
    provisional = fields.BooleanField()


class _TallyShape(Shape):
    played = fields.IntegerField()
    won = fields.IntegerField()
    streak = fields.IntegerField(help_text="Wins in a row, up to the last game.")
    best_streak = fields.IntegerField()


class ThousandStatisticsShape(_TallyShape):
    best_score = fields.IntegerField(allow_null=True)
    rounds = fields.IntegerField()
    contracts = fields.IntegerField()
    contracts_made = fields.IntegerField()
    best_contract = fields.IntegerField(allow_null=True)
    marriages = fields.IntegerField()
    bolts = fields.IntegerField()
    rating = RatingShape(allow_null=True)


class FortyThievesStatisticsShape(_TallyShape):
    cleared = fields.IntegerField()
    races = fields.IntegerField()
    races_won = fields.IntegerField()
    most_cards = fields.IntegerField(allow_null=True)
    fewest_moves = fields.IntegerField(allow_null=True, help_text="For a cleared board.")


class StatisticsShape(Shape):
    thousand = ThousandStatisticsShape()
    forty_thieves = FortyThievesStatisticsShape()


class RatedPlayerShape(Shape):
    place = fields.IntegerField()
    player = NameTagShape()
    rating = RatingShape()


class MoodShape(Shape):
    games = fields.IntegerField(help_text="Between people, in the last 7 days.")
    friendly = fields.IntegerField(help_text="Those with an afterword and no upheld complaint.")
    share = fields.FloatField(allow_null=True)


class Statistics(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=StatisticsShape)
    def get(self, request: Request, player_id: str) -> Response:
        """A player's statistics in both games, and their rating."""
        return Response(profiles.statistics_of(directory.find(player_id)))


class RatingLeaders(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=page_of(RatedPlayerShape))
    def get(self, request: Request) -> Response:
        """The hundred members with the best rating at Thousand."""
        return Response({"results": profiles.leaderboard(), "next": None})


class ClubMood(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=MoodShape)
    def get(self, request: Request) -> Response:
        """The club's mood."""
        return Response(MoodShape(mood.recent_mood()).data)
