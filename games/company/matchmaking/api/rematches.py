from typing import get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.players import NameTagShape
from accounts.authentication import caller
from accounts.directory import name_tags
from clubcore.rest.inputs import Shape
from clubcore.scopes import PLAYING
from games.api.games import shown
from games.api.shapes import GameShape, JoiningShape
from games.company.matchmaking import rematches
from games.engine.table.state import Status
from games.play import own_games
from games.play.limits import TABLES


class EntropyShape(JoiningShape):
    invite = None  # type: ignore[assignment]


class RematchShape(Shape):
    game = fields.CharField(allow_null=True, help_text="Null while nobody has asked.")
    status = fields.ChoiceField(get_args(Status), allow_null=True)
    seated = NameTagShape(many=True)


class Rematches(APIView):
    token_scopes = PLAYING

    @extend_schema(responses=RematchShape)
    def get(self, request: Request, game_id: str) -> Response:
        """The rematch of a game of mine, and who has sat down to it."""
        table = rematches.current(own_games.load(caller(request), game_id).id)
        if table is None:
            return Response({"game": None, "status": None, "seated": []})
        names = name_tags(table.players)
        seated = [names[id] for id in table.players]
        return Response({"game": table.id, "status": table.status, "seated": seated})

    @extend_schema(request=EntropyShape, responses=GameShape)
    def post(self, request: Request, game_id: str) -> Response:
        """Offer the same people the same table, or accept the offer. Answers with the new game."""
        player, body = caller(request), EntropyShape.read_body(request)
        TABLES.spend(player.id)
        return Response(shown(request, rematches.ask(player, game_id, **body)))
