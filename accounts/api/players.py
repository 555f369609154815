from typing import Any

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import guests, tokens
from accounts.authentication import caller
from accounts.models import Player
from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubcore.problems import NotFound
from clubcore.rate_limits import RateLimit
from clubcore.rest.inputs import Shape, client_address

NEW_GUESTS = RateLimit("guests", "120/minute;600/hour", Phrase("new guests", "новых гостей"))


class NameTagShape(Shape):
    id = serializers.CharField()
    name = serializers.CharField()


class PlayerShape(NameTagShape):
    guest = serializers.BooleanField()
    authority = serializers.IntegerField()


class SignedInShape(Shape):
    token = serializers.CharField()
    player = PlayerShape()


class Guests(APIView):
    authentication_classes: list[Any] = []
    permission_classes = [AllowAny]

    @extend_schema(request=None, responses={201: SignedInShape})
    def post(self, request: Request) -> Response:
        """Come in as a guest."""
        NEW_GUESTS.spend(client_address(request))
        with transaction.atomic():
            player = guests.create_guest(current_language())
            token = tokens.issue(player)
        return Response(SignedInShape({"token": token, "player": player}).data, status=201)


class Me(APIView):
    @extend_schema(responses=PlayerShape)
    def get(self, request: Request) -> Response:
        """The caller's own profile."""
        return Response(PlayerShape(caller(request)).data)


class Profile(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=PlayerShape)
    def get(self, request: Request, player_id: str) -> Response:
        """A player's public profile."""
        player = Player.objects.filter(id=player_id).first()
        if player is None:
            raise NotFound(Phrase("there is no such player", "такого игрока нет"))
        return Response(PlayerShape(player.merged_into or player).data)
