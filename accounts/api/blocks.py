"""The players whom the caller has blocked."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import blocks, limits
from accounts.api.players import NameTagShape
from accounts.authentication import caller
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import READING


class BlockShape(Shape):
    player = NameTagShape(source="blocked")
    at = serializers.DateTimeField()


class Blocks(APIView):
    token_scopes = READING

    @extend_schema(parameters=[CURSOR], responses=page_of(BlockShape))
    def get(self, request: Request) -> Response:
        """Whom the caller has blocked, the latest first."""
        mine = caller(request).blocks.select_related("blocked")
        return page(request, mine, ("-at", "id"), lambda rows: BlockShape(rows, many=True).data)


class OneBlock(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, player_id: str) -> Response:
        """Block a player: no shared table, and no afterwords, challenges or talk either way."""
        limits.CHANGES.spend(caller(request).id)
        blocks.block(caller(request), player_id)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, player_id: str) -> Response:
        """Unblock a player."""
        blocks.unblock(caller(request), player_id)
        return Response(status=204)
