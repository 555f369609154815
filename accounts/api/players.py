"""What anyone may know of a player."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import authority, directory, ranks
from accounts.models import AuthorityEntry, Player
from clubcore.language import current_language
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import READING

LEADERS = 100


class NameTagShape(Shape):
    id = serializers.CharField()
    name = serializers.CharField()
    is_bot = serializers.BooleanField(required=False, help_text="Only a bot account has it.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if not shown.get("is_bot"):
            shown.pop("is_bot", None)
        return shown


class RankShape(Shape):
    """The name that an Authority goes by."""

    code = serializers.CharField()
    title = serializers.CharField(help_text="In the caller's language.")
    next_at = serializers.IntegerField(allow_null=True, help_text="Where the next rank begins.")

    def to_representation(self, instance: int) -> dict[str, Any]:
        rank = ranks.rank_of(instance)
        title = rank.title.say(current_language())
        return {"code": rank.code, "title": title, "next_at": ranks.next_threshold(instance)}


class PlayerShape(NameTagShape):
    guest = serializers.BooleanField()
    authority = serializers.IntegerField()
    rank = RankShape(source="authority")
    joined_at = serializers.DateTimeField()
    deleted = serializers.SerializerMethodField()

    def get_deleted(self, player: Player) -> bool:
        return player.deleted_at is not None


class AuthorityEntryShape(Shape):
    """It names neither game nor other player: either could point at who complained."""

    points = serializers.IntegerField()
    reason = serializers.CharField(help_text=f"One of: {', '.join(authority.Reason.values)}.")
    text = serializers.SerializerMethodField(help_text="The reason, in the caller's language.")
    at = serializers.DateTimeField()

    def get_text(self, entry: AuthorityEntry) -> str:
        return authority.WORDING[entry.reason].say(current_language())


class AuthorityLeaderShape(Shape):
    place = serializers.IntegerField(help_text="Equal Authorities share a place.")
    player = PlayerShape()


class Profile(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=PlayerShape)
    def get(self, request: Request, player_id: str) -> Response:
        """A player's public profile. A merged guest's id gives the member."""
        return Response(PlayerShape(directory.find(player_id)).data)


class AuthorityHistory(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[CURSOR], responses=page_of(AuthorityEntryShape))
    def get(self, request: Request, player_id: str) -> Response:
        """The entries that a player's Authority is the sum of, the newest first."""
        entries = authority.history(directory.find(player_id))
        return page(
            request, entries, ("-at", "id"), lambda rows: AuthorityEntryShape(rows, many=True).data
        )


class AuthorityLeaders(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(responses=page_of(AuthorityLeaderShape))
    def get(self, request: Request) -> Response:
        """The 100 members with the most Authority, of those who have any."""
        leaders = authority.leaders(LEADERS)
        scores = [leader.authority for leader in leaders]
        rows = [{"place": scores.index(p.authority) + 1, "player": p} for p in leaders]
        return Response({"results": AuthorityLeaderShape(rows, many=True).data, "next": None})
