from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.players import NameTagShape
from accounts.authentication import caller, caller_or_none
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import READING
from games.api.shapes import TableShape
from games.bots.protocol import LEVELS
from games.engine.events import Json
from games.engine.registry import RULES
from games.models import Seat
from games.play import lobby


class ListedSeatShape(Shape):
    player = NameTagShape(allow_null=True)
    bot = fields.ChoiceField(LEVELS, allow_null=True)
    deadline = fields.DateTimeField(allow_null=True)
    left = fields.BooleanField(help_text="Its player has left. In some games a bot plays on.")
    invited = NameTagShape(allow_null=True, help_text="For whom this free seat is kept.")


class ListedGameShape(TableShape):
    seats = ListedSeatShape(many=True)
    voided = fields.BooleanField(help_text="By a moderator. It counts towards nothing.")
    your_turn = fields.BooleanField()
    deadline = fields.DateTimeField(allow_null=True, help_text="Yours.")


class LobbyShape(Shape):
    invited = ListedGameShape(many=True, help_text="Tables that keep a seat for you.")
    mine = ListedGameShape(many=True)
    open = ListedGameShape(many=True)
    watch = ListedGameShape(many=True)


class HistoryQueryShape(Shape):
    kind = fields.ChoiceField(list(RULES), required=False)


class Lobby(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=LobbyShape)
    def get(self, request: Request) -> Response:
        """My unfinished games, those waiting for me first; open tables; and games to watch."""
        return Response(lobby.lobby(caller_or_none(request)))


class History(APIView):
    token_scopes = READING

    @extend_schema(parameters=[HistoryQueryShape, CURSOR], responses=page_of(ListedGameShape))
    def get(self, request: Request) -> Response:
        """My finished games, the newest first."""
        player = caller(request)
        return games_page(request, lobby.history(player, **HistoryQueryShape.read_query(request)))


def games_page(request: Request, seats: QuerySet[Seat]) -> Response:
    """Lists these seats' finished games, the newest first."""
    viewer = caller_or_none(request)

    def present(found: list[Seat]) -> list[Json]:
        games = list(dict.fromkeys(seat.game for seat in found))  # A merge can give two seats.
        return [lobby.seen_by(one, viewer.ids if viewer else ()) for one in lobby.listed(games)]

    return page(request, seats, ("-finished_at", "-game_id"), present)
