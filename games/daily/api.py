"""The daily deal's routes. Its games are created, and played, like any other."""

from datetime import date

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.players import NameTagShape
from accounts.authentication import caller, caller_or_none
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Invalid, NotFound
from clubcore.rest import paging
from clubcore.rest.inputs import Shape
from clubcore.scopes import READING
from games.daily import days, standings, thousand
from games.daily.models import USUAL_KIND, Entry
from games.engine.events import Json

_ON_TRUST = Phrase(
    "Each member's first game of the day counts, if it is finished by midnight Moscow time. "
    "The leaderboard runs on trust: anybody could look at the cards in another game.",
    "В зачёт идёт первая за день игра участника клуба, если она окончена до полуночи по Москве. "
    "Таблица держится на доверии: подсмотреть карты в другой игре может каждый.",
)
_NOT_BEGUN = Phrase("that day has not begun in Moscow", "этот день в Москве ещё не начался")
_NO_GAME = Phrase("you have no such game of a daily deal", "у вас нет такой игры в расклад дня")
_NO_ROUNDS = Phrase(
    "only a finished game of the daily Thousand has rounds to compare",
    "сравнить коны можно только в оконченной «Тысяче дня»",
)
_NO_ROW = Phrase(
    "cursor: use the `next` of this day's leaderboard",
    "cursor: возьмите его из поля next таблицы этого дня",
)


class DailyDayShape(Shape):
    day = fields.DateField()
    ends_at = fields.DateTimeField()


class DailyGameShape(Shape):
    id = fields.CharField()
    finished = fields.BooleanField()
    cards = fields.IntegerField(allow_null=True)
    moves = fields.IntegerField(allow_null=True)
    score = fields.IntegerField(required=False, help_text="Of Thousand, once it is played out.")
    place = fields.IntegerField(allow_null=True, help_text="Null until it ends, and for a guest.")


class DailyShape(DailyDayShape):
    game = DailyGameShape(allow_null=True, help_text="Your first of the day, which counts.")
    streak = fields.IntegerField(help_text="Days played in a row, up to today or yesterday.")
    best_streak = fields.IntegerField()
    win_streak = fields.IntegerField(help_text="Days in a row with the board cleared, or a win.")


class DailyRankingShape(DailyDayShape, DailyGameShape):
    unranked = fields.ChoiceField(
        standings.UNRANKED, allow_null=True, help_text="Why the game will have no place."
    )
    counted_game = fields.CharField(help_text="The id of your game that counts for that day.")


class DailyPlaceShape(Shape):
    place = fields.IntegerField()
    player = NameTagShape()
    game = fields.CharField()
    cards = fields.IntegerField(help_text="On the foundations. In Thousand, 0.")
    moves = fields.IntegerField()
    score = fields.IntegerField(required=False, help_text="Of Thousand.")


class DailyLeaderboardShape(DailyDayShape):
    note = fields.CharField(help_text="What counts, and that the leaderboard runs on trust.")
    results = DailyPlaceShape(many=True)
    own = DailyPlaceShape(allow_null=True, help_text="Your row, on whichever page it is.")
    next = fields.CharField(allow_null=True)


class DailyRoundShape(Shape):
    round = fields.IntegerField()
    yours = fields.IntegerField()
    master = fields.IntegerField(
        allow_null=True, help_text="In your seat. Null until it has played."
    )
    others = fields.IntegerField(help_text="How many people on the leaderboard are compared.")
    below = fields.IntegerField(help_text="How many of them did worse.")
    average = fields.IntegerField(allow_null=True)
    best = fields.IntegerField(allow_null=True)


class DailyKindShape(Shape):
    kind = fields.ChoiceField(standings.KINDS, default=USUAL_KIND)


class DailyQueryShape(DailyKindShape):
    day = fields.DateField(required=False, help_text="Today in Moscow, by default.")
    cursor = fields.CharField(required=False, allow_blank=True, help_text="Comes in `next`.")


class Today(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[DailyKindShape], responses=DailyShape)
    def get(self, request: Request) -> Response:
        """Today's day, your game that counts for it, and your streaks."""
        kind = DailyKindShape.read_query(request)["kind"]
        return Response(standings.today_of(caller_or_none(request), kind))


class Ranking(APIView):
    token_scopes = READING

    @extend_schema(responses=DailyRankingShape)
    def get(self, request: Request, game_id: str) -> Response:
        """Whether a daily game of yours is ranked, and its place."""
        return Response(standings.ranking_of(caller(request), _own_entry(request, game_id)))


class Rounds(APIView):
    token_scopes = READING

    @extend_schema(responses=paging.page_of(DailyRoundShape))
    def get(self, request: Request, game_id: str) -> Response:
        """How the others and the master did with the cards of your finished daily Thousand."""
        entry = _own_entry(request, game_id)
        if entry.kind == USUAL_KIND or entry.cards is None:
            raise Conflict(_NO_ROUNDS)
        return Response({"results": thousand.compared(entry), "next": None})


def _own_entry(request: Request, game_id: str) -> Entry:
    entry = Entry.objects.filter(pk=game_id, player__in=caller(request).ids).first()
    if entry is None:
        raise NotFound(_NO_GAME)
    return entry


class Leaderboard(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[DailyQueryShape], responses=DailyLeaderboardShape)
    def get(self, request: Request) -> Response:
        """A day's members, by most cards and then by fewest moves, or by their score."""
        query = DailyQueryShape.read_query(request)
        day = query.get("day") or days.today()
        kind = query["kind"]
        if day > days.today():
            raise NotFound(_NOT_BEGUN)
        board = {
            "note": _ON_TRUST.say(current_language()),
            "own": standings.own_row(day, caller_or_none(request), kind),
            **_page(request, day, kind, query.get("cursor")),
        }
        return Response(standings.day_heading(day) | board)


def _page(request: Request, day: date, kind: str, cursor: str | None) -> Json:
    """Lists the rows below the game that `cursor` names.

    `paging.page` counts its way through equal marks, and so repeats a row when an equal comes in.
    """
    after = Entry.objects.filter(pk=cursor, mark__isnull=False).first() if cursor else None
    if cursor and (after is None or (after.day, after.kind) != (day, kind)):
        raise Invalid(_NO_ROW)
    found = list(standings.in_order(day, after, kind)[: paging.PAGE_SIZE + 1])
    rows, following = found[: paging.PAGE_SIZE], None
    if len(found) > len(rows):
        # The day is named, so that the pages of one list are of one day across midnight.
        of_day = replace_query_param(request.build_absolute_uri(), "day", day.isoformat())
        following = replace_query_param(of_day, "cursor", rows[-1].pk)
    return {"results": standings.placed(day, rows), "next": following}
