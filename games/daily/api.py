"""The daily deal's routes. Its games are created, and played, like any other."""

from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.players import NameTagShape
from accounts.authentication import caller_or_none
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page
from games.daily import days, standings

_ON_TRUST = Phrase(
    "Each member's first game of the day counts, if it is finished by midnight Moscow time. "
    "The leaderboard runs on trust: anybody could look through the stock in another game.",
    "В зачёт идёт первая за день игра участника клуба, если она окончена до полуночи по Москве. "
    "Таблица держится на доверии: подсмотреть колоду в другой игре может каждый.",
)
_NOT_BEGUN = Phrase("that day has not begun in Moscow", "этот день в Москве ещё не начался")


class DailyDayShape(Shape):
    day = fields.DateField()
    ends_at = fields.DateTimeField()


class DailyGameShape(Shape):
    id = fields.CharField()
    finished = fields.BooleanField()
    cards = fields.IntegerField(allow_null=True)
    moves = fields.IntegerField(allow_null=True)
    place = fields.IntegerField(allow_null=True, help_text="Null until it ends, and for a guest.")


class DailyShape(DailyDayShape):
    game = DailyGameShape(allow_null=True, help_text="Your first of the day, which counts.")
    streak = fields.IntegerField(help_text="Days played in a row, up to today or yesterday.")
    best_streak = fields.IntegerField()
    win_streak = fields.IntegerField(help_text="Days in a row with the board cleared.")


class DailyPlaceShape(Shape):
    place = fields.IntegerField()
    player = NameTagShape()
    game = fields.CharField()
    cards = fields.IntegerField()
    moves = fields.IntegerField()


class DailyLeaderboardShape(DailyDayShape):
    note = fields.CharField(help_text="What counts, and that the leaderboard runs on trust.")
    results = DailyPlaceShape(many=True)
    next = fields.CharField(allow_null=True)


class DailyQueryShape(Shape):
    day = fields.DateField(required=False, help_text="Today in Moscow, by default.")


class Today(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=DailyShape)
    def get(self, request: Request) -> Response:
        """Today's day, your game that counts for it, and your streaks."""
        return Response(standings.today_of(caller_or_none(request)))


class Leaderboard(APIView):
    permission_classes = [AllowAny]

    @extend_schema(parameters=[DailyQueryShape, CURSOR], responses=DailyLeaderboardShape)
    def get(self, request: Request) -> Response:
        """A day's members, by most cards and then by fewest moves."""
        day = DailyQueryShape.read_query(request).get("day") or days.today()
        if day > days.today():
            raise NotFound(_NOT_BEGUN)
        order = ("mark", "started_at", "pk")
        listed = page(request, standings.ranked(day), order, partial(standings.placed, day))
        note = _ON_TRUST.say(current_language())
        return Response(standings.day_heading(day) | {"note": note} | listed.data)
