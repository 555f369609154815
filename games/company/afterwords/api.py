from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.players import NameTagShape
from accounts.authentication import caller
from accounts.directory import name_tag
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import page_of
from clubcore.scopes import PLAYING, READING
from games.company import limits
from games.company.afterwords import afterwords, mood
from games.company.afterwords.ready_phrases import PHRASES
from games.company.models import AFTERWORD_LENGTH, Afterword
from games.engine.events import Json
from games.play import own_games


class NewAfterwordShape(Shape):
    to = fields.CharField(max_length=64, help_text="The id of another player of the game.")
    text = fields.CharField(required=False, max_length=AFTERWORD_LENGTH)
    phrase = fields.ChoiceField(list(PHRASES), required=False, help_text="In place of `text`.")


class AfterwordShape(Shape):
    id = fields.CharField()
    game = fields.CharField()
    to = NameTagShape()
    text = fields.CharField(help_text="A ready phrase comes in the caller's language.")
    phrase = fields.CharField(allow_null=True)
    sent_at = fields.DateTimeField()
    hidden = fields.BooleanField(help_text="Whether you, its receiver, have hidden it.")

    def get_fields(self) -> dict[str, Any]:
        return {"from": NameTagShape(), **super().get_fields()}


class CardAfterwordsShape(Shape):
    results = AfterwordShape(many=True)
    next = fields.CharField(allow_null=True)
    may_send_to = NameTagShape(many=True)
    until = fields.DateTimeField(allow_null=True, help_text="The last moment to send one.")


class ReadyPhraseShape(Shape):
    phrase = fields.CharField()
    text = fields.CharField()


class MoodShape(Shape):
    games = fields.IntegerField(help_text="Between people, in the last 7 days.")
    friendly = fields.IntegerField(help_text="Those with an afterword and no upheld complaint.")
    share = fields.FloatField(allow_null=True)


def _shown(request: Request, *found: Afterword) -> list[Json]:
    return afterwords.present(found, caller(request), current_language())


def ready_phrases(phrases: Mapping[str, Phrase]) -> Response:
    language = current_language()
    results = [{"phrase": key, "text": text.say(language)} for key, text in phrases.items()]
    return Response({"results": results, "next": None})


class ReadyPhrases(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=page_of(ReadyPhraseShape))
    def get(self, request: Request) -> Response:
        """The ready afterwords."""
        return ready_phrases(PHRASES)


class Afterwords(APIView):
    token_scopes = PLAYING

    @extend_schema(responses=CardAfterwordsShape)
    def get(self, request: Request, game_id: str) -> Response:
        """The afterwords on a game's card, for its players."""
        player = caller(request)
        table = own_games.load(player, game_id)
        card = {
            "results": _shown(request, *afterwords.on_card(player, table)),
            "next": None,
            "may_send_to": [name_tag(other) for other in afterwords.unaddressed(player, table)],
            "until": afterwords.last_moment(table),
        }
        return Response(card)

    @extend_schema(request=NewAfterwordShape, responses={201: AfterwordShape})
    def post(self, request: Request, game_id: str) -> Response:
        """Send another player of a finished game one afterword."""
        player, body = caller(request), NewAfterwordShape.read_body(request)
        limits.AFTERWORDS.spend(player.id)
        return Response(_shown(request, afterwords.send(player, game_id, **body))[0], status=201)


class Hiding(APIView):
    hides = True

    @extend_schema(request=None, responses=AfterwordShape)
    def post(self, request: Request, afterword_id: str) -> Response:
        """As its receiver, hide an afterword from the other players, or show it again."""
        limits.CHANGES.spend(caller(request).id)
        afterword = afterwords.set_hidden(caller(request), afterword_id, self.hides)
        return Response(_shown(request, afterword)[0])


class ClubMood(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=MoodShape)
    def get(self, request: Request) -> Response:
        """The club's mood."""
        return Response(MoodShape(mood.recent_mood()).data)
