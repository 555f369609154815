from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts import directory
from accounts.api.players import NameTagShape, PlayerShape
from accounts.authentication import caller, caller_or_none
from accounts.limits import key_of_caller
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, PAGE_SIZE, page, page_of
from clubcore.scopes import READING
from games.api.lobby import HistoryQueryShape, ListedGameShape, games_page
from games.company import limits
from games.company.friends import friends, online, search, together
from games.kinds.registry import KINDS


class CompanionShape(Shape):
    player = NameTagShape()
    online = fields.BooleanField()
    playing = fields.BooleanField(help_text="They have a running game of theirs open.")
    friend = fields.BooleanField(help_text="They are on your list.")
    takes_challenges = fields.BooleanField(help_text="False if they take nobody's.")


class OnlineShape(Shape):
    results = CompanionShape(many=True)
    next = fields.CharField(allow_null=True)
    count = fields.IntegerField(help_text="Guests too.")


class OnlineQueryShape(Shape):
    cursor = fields.IntegerField(
        default=0, min_value=0, max_value=10**6, help_text="Comes in `next`."
    )


class SearchQueryShape(Shape):
    name = fields.CharField(max_length=200, help_text="A name's beginning, from 2 characters.")


class PlayersGamesQueryShape(HistoryQueryShape):
    def get_fields(self) -> dict[str, Any]:
        other = fields.CharField(required=False, max_length=64, help_text="Another player's id.")
        return {**super().get_fields(), "with": other}


class HeadToHeadShape(Shape):
    games = fields.IntegerField()
    ahead = fields.IntegerField()
    behind = fields.IntegerField()


class VersusShape(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {kind: HeadToHeadShape() for kind in KINDS}


class Public(APIView):
    """A view that anybody may ask, though not without end."""

    token_scopes = READING
    permission_classes = [AllowAny]

    def check_throttles(self, request: Request) -> None:
        limits.SEARCHES.spend(key_of_caller(request))


class Search(Public):
    @extend_schema(
        operation_id="players_search",
        parameters=[SearchQueryShape, CURSOR],
        responses=page_of(PlayerShape),
    )
    def get(self, request: Request) -> Response:
        """The members whose name begins so, compared as names are."""
        name = SearchQueryShape.read_query(request)["name"]
        found = search.members_named(name, caller_or_none(request))
        return page(request, found, "key", lambda rows: PlayerShape(rows, many=True).data)


class Online(Public):
    @extend_schema(parameters=[OnlineQueryShape], responses=OnlineShape)
    def get(self, request: Request) -> Response:
        """The members who have a page or a socket open, your friends first."""
        viewer, start = caller_or_none(request), OnlineQueryShape.read_query(request)["cursor"]
        end = start + PAGE_SIZE
        found = online.members(viewer, start, end + 1)
        shown = online.present(found[:PAGE_SIZE], viewer)
        following = replace_query_param(request.build_absolute_uri(), "cursor", end)
        return Response(
            {
                "results": [one for one in shown if one["online"]],  # A large roll is a little old.
                "next": following if len(found) > PAGE_SIZE else None,
                "count": online.count(viewer),
            }
        )


class Presence(Public):
    @extend_schema(responses=CompanionShape)
    def get(self, request: Request, player_id: str) -> Response:
        """Whether one player is online, and on your list of friends."""
        return Response(online.present([directory.find(player_id)], caller_or_none(request))[0])


class PlayersGames(Public):
    @extend_schema(parameters=[PlayersGamesQueryShape, CURSOR], responses=page_of(ListedGameShape))
    def get(self, request: Request, player_id: str) -> Response:
        """A player's finished public games, and the private ones that you played in."""
        query, player = PlayersGamesQueryShape.read_query(request), directory.find(player_id)
        other = directory.find(query["with"]) if "with" in query else None
        seats = together.games_of(player, caller_or_none(request), other, query.get("kind"))
        return games_page(request, seats)


class Versus(Public):
    @extend_schema(responses=VersusShape)
    def get(self, request: Request, player_id: str, other_id: str) -> Response:
        """How often the first finished above or below the second, in games that you may see."""
        first, second = directory.find(player_id), directory.find(other_id)
        return Response(together.versus(first, second, caller_or_none(request)))


class Friends(APIView):
    token_scopes = READING

    @extend_schema(responses=page_of(CompanionShape))
    def get(self, request: Request) -> Response:
        """All your friends, those online first."""
        player = caller(request)
        listed = friends.listed_by(player).select_related("friend").order_by("friend__name_key")
        shown = online.present([row.friend for row in listed], player)
        return Response({"results": sorted(shown, key=lambda one: not one["online"]), "next": None})


class OneFriend(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, player_id: str) -> Response:
        """Add a player to your friends. They are not told."""
        limits.CHANGES.spend(caller(request).id)
        friends.add(caller(request), player_id)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, player_id: str) -> Response:
        """Take a player off your friends."""
        friends.remove(caller(request), player_id)
        return Response(status=204)


class Partners(APIView):
    token_scopes = READING

    @extend_schema(responses=page_of(CompanionShape))
    def get(self, request: Request) -> Response:
        """The people of your latest games."""
        player = caller(request)
        shown = online.present(together.recent_partners(player), player)
        return Response({"results": shown, "next": None})
