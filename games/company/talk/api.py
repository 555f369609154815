from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.players import NameTagShape
from accounts.authentication import caller
from clubcore.language import current_language
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import PLAYING, READING
from games.company import limits
from games.company.afterwords.api import ReadyPhraseShape, ready_phrases
from games.company.talk import silencing, talk
from games.company.talk.models import LINE_LENGTH
from games.company.talk.ready_phrases import PHRASES

LINES_A_PAGE = 500


class NewLineShape(Shape):
    text = fields.CharField(required=False, max_length=LINE_LENGTH)
    phrase = fields.ChoiceField(list(PHRASES), required=False, help_text="In place of `text`.")
    key = fields.CharField(
        required=False, max_length=64, help_text="Your own. The same again adds no second line."
    )


class LineShape(Shape):
    id = fields.IntegerField(help_text="Greater for a later line.")
    text = fields.CharField(help_text="A ready phrase comes in the caller's language.")
    phrase = fields.CharField(allow_null=True)
    at = fields.DateTimeField()

    def get_fields(self) -> dict[str, Any]:
        return {"from": NameTagShape(), **super().get_fields()}


class TalkShape(Shape):
    results = LineShape(many=True)
    next = fields.CharField(allow_null=True)
    until = fields.DateTimeField(allow_null=True, help_text="When it closes, once that is known.")
    may_type = fields.BooleanField(help_text="False if you have the ready phrases alone.")


class TalkQueryShape(Shape):
    after = fields.IntegerField(default=0, min_value=0, max_value=2**62, help_text="A line's id.")


class SilenceShape(Shape):
    player = NameTagShape(source="silenced")
    at = fields.DateTimeField()


class ReadyPhrases(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=page_of(ReadyPhraseShape))
    def get(self, request: Request) -> Response:
        """The ready phrases of table talk."""
        return ready_phrases(PHRASES)


class Talk(APIView):
    token_scopes = PLAYING

    @extend_schema(parameters=[TalkQueryShape], responses=TalkShape)
    def get(self, request: Request, game_id: str) -> Response:
        """What was said at a table of yours, the oldest first, less what you have silenced."""
        player, after = caller(request), TalkQueryShape.read_query(request)["after"]
        table = talk.open_table(player, game_id)
        found = list(talk.for_reader(player, game_id, after)[: LINES_A_PAGE + 1])
        lines, following = found[:LINES_A_PAGE], None
        if len(found) > len(lines):
            following = replace_query_param(request.build_absolute_uri(), "after", lines[-1].pk)
        return Response(
            {
                "results": talk.present(lines, current_language()),
                "next": following,
                "until": talk.last_moment(table),
                "may_type": talk.may_type(player, table),
            }
        )

    @extend_schema(request=NewLineShape, responses={201: LineShape})
    def post(self, request: Request, game_id: str) -> Response:
        """Say something to all the players of a table of yours."""
        player, body = caller(request), NewLineShape.read_body(request)
        limits.TALK.spend(player.id)
        line = talk.say(player, game_id, **body)
        return Response(talk.present([line], current_language())[0], status=201)


class Silences(APIView):
    @extend_schema(parameters=[CURSOR], responses=page_of(SilenceShape))
    def get(self, request: Request) -> Response:
        """Whom you have silenced, the latest first."""
        mine = silencing.by(caller(request)).select_related("silenced")
        return page(request, mine, ("-at", "id"), lambda rows: SilenceShape(rows, many=True).data)


class OneSilence(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, player_id: str) -> Response:
        """Get none of this player's talk, at any table. They are not told."""
        limits.CHANGES.spend(caller(request).id)
        silencing.silence(caller(request), player_id)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, player_id: str) -> Response:
        """Get this player's talk again."""
        silencing.unsilence(caller(request), player_id)
        return Response(status=204)
