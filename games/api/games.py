"""Making a table, and sitting at it."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, caller_or_none
from accounts.directory import name_tags
from clubcore.scopes import PLAYING
from games.api import shapes
from games.engine.events import Json
from games.engine.protocol import Viewer
from games.engine.table.state import Table
from games.log import derived
from games.play import access, attendance, limits, presenting, tables


def shown(request: Request, table: Table) -> Json:
    player = caller_or_none(request)
    table = attendance.note_looking(player, table)
    return shown_to(access.viewer(player, table), table)


def shown_to(viewer: Viewer, table: Table) -> Json:
    game = presenting.game(table, viewer, name_tags(table.named))
    return game | {"voided": derived.is_void(table.id)} if table.status == "finished" else game


class Games(APIView):
    token_scopes = PLAYING

    @extend_schema(request=shapes.NewGameShape, responses={201: shapes.GameShape})
    def post(self, request: Request) -> Response:
        """Create a table and sit down at it. It starts when its last seat is taken."""
        wish = tables.Wish(**shapes.NewGameShape.read_body(request))
        limits.TABLES.spend(caller(request).id)
        return Response(shown(request, tables.create(caller(request), wish)), status=201)


class Joining(APIView):
    token_scopes = PLAYING

    @extend_schema(request=shapes.JoiningShape, responses=shapes.GameShape)
    def post(self, request: Request, game_id: str) -> Response:
        """Take a free seat, or take your own back from the bot."""
        body = shapes.JoiningShape.read_body(request)
        limits.TABLES.spend(caller(request).id)
        return Response(shown(request, tables.join(caller(request), game_id, **body)))


class Leaving(APIView):
    token_scopes = PLAYING

    @extend_schema(request=None, responses=shapes.GameShape)
    def post(self, request: Request, game_id: str) -> Response:
        """Free your seat before the start, or leave a running game."""
        return Response(shown(request, tables.leave(caller(request), game_id)))


class Declining(APIView):
    token_scopes = PLAYING

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, game_id: str) -> Response:
        """Give up the seat that is kept for you. The host is told."""
        tables.decline(caller(request), game_id)
        return Response(status=204)


class Removing(APIView):
    token_scopes = PLAYING

    @extend_schema(responses={204: None})
    def delete(self, request: Request, game_id: str, player_id: str) -> Response:
        """As the host, before the start, send a player away for good."""
        tables.remove(caller(request), game_id, player_id)
        return Response(status=204)


class Bots(APIView):
    token_scopes = PLAYING

    @extend_schema(request=shapes.BotsShape, responses=shapes.GameShape)
    def post(self, request: Request, game_id: str) -> Response:
        """As the host, fill the free seats with bots, which starts the game."""
        level = shapes.BotsShape.read_body(request)["level"]
        return Response(shown(request, tables.seat_bots(caller(request), game_id, level)))
