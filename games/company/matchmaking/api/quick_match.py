from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.rest.inputs import Shape
from clubcore.scopes import PLAYING
from games.api.shapes import BotsShape
from games.company import limits
from games.company.matchmaking import quick_match, tickets
from games.company.matchmaking.api.rematches import EntropyShape
from games.engine.registry import RULES
from games.play.limits import TABLES


class QuickMatchShape(EntropyShape):
    kind = fields.ChoiceField(list(RULES))
    pace = fields.ChoiceField(["live", "async"], default="live")
    seats = fields.IntegerField(required=False, help_text="By default, the game's usual table.")


class FewerSeatsShape(Shape):
    seats = fields.IntegerField()
    ready = fields.IntegerField(help_text="How many have asked for it already.")


class TicketShape(Shape):
    kind = fields.ChoiceField(list(RULES))
    pace = fields.ChoiceField(["live", "async"])
    seats = fields.IntegerField()
    status = fields.ChoiceField(["waiting", "matched"])
    game = fields.CharField(allow_null=True)
    waiting = fields.IntegerField(help_text="How many wait for this game and pace, with you.")
    since = fields.DateTimeField()
    bots_at = fields.DateTimeField()
    bots_offered = fields.BooleanField()
    fewer_seats = FewerSeatsShape(
        allow_null=True, help_text="A smaller table that can fill. Ask again with its `seats`."
    )


class QuickMatch(APIView):
    token_scopes = PLAYING

    @extend_schema(responses=TicketShape)
    def get(self, request: Request) -> Response:
        """My ticket. Looking at it keeps it from lapsing, as an open `/ws/v1/me` does."""
        tickets.renew(caller(request).id)
        return Response(tickets.present(quick_match.current(caller(request))))

    @extend_schema(request=QuickMatchShape, responses=TicketShape)
    def post(self, request: Request) -> Response:
        """Wait for others who want the same game and pace."""
        player, body = caller(request), QuickMatchShape.read_body(request)
        limits.QUICK_MATCHES.spend(player.id)
        return Response(tickets.present(quick_match.ask(player, **body)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop waiting. A game that has been found already stands."""
        tickets.cancel(caller(request))
        return Response(status=204)


class QuickMatchBots(APIView):
    token_scopes = PLAYING

    @extend_schema(request=BotsShape, responses=TicketShape)
    def post(self, request: Request) -> Response:
        """Accept the offer of bots. The others who were offered them come to the same table."""
        player, level = caller(request), BotsShape.read_body(request)["level"]
        TABLES.spend(player.id)
        return Response(tickets.present(quick_match.take_bots(player, level)))
