"""The ways to get a token: as a guest, by registering, by signing in, by a reset link."""

from typing import Any

from django.conf import settings
from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import browsers, club, guests, limits, members, passwords, tokens, traces
from accounts.api import fields
from accounts.api.players import PlayerShape
from accounts.authentication import caller_or_none, device_of
from accounts.models import Player
from clubcore.language import current_language
from clubcore.rest.inputs import Shape, client_address


class SignedInShape(Shape):
    token = serializers.CharField()
    player = PlayerShape()


class RegistrationShape(Shape):
    username = fields.name()
    password = fields.password()
    email = fields.email(required=False, allow_blank=True, help_text="For resets and notices.")
    invitation = serializers.CharField(
        max_length=64, required=False, allow_blank=True, help_text="An `invited` club needs one."
    )


class InvitationShape(Shape):
    invitation = serializers.CharField(max_length=64)


class ResetRequestShape(Shape):
    email = fields.email()


class ResetShape(Shape):
    uid = serializers.CharField(max_length=64)
    token = serializers.CharField(max_length=128)
    password = fields.password()


def signed_in(request: Request, player: Player) -> dict[str, Any]:
    token = tokens.issue(player, device_of(request))
    browsers.note_visit(request._request, player)
    return {"token": token, "player": player}


class Guests(APIView):
    authentication_classes: list[Any] = []
    permission_classes = [AllowAny]

    @extend_schema(request=None, responses={201: SignedInShape})
    def post(self, request: Request) -> Response:
        """Come in as a guest. A browser whose player is banned gets 403."""
        club.ensure_guests_may_play()
        limits.GUESTS.spend(limits.network_of(client_address(request)))
        traces.ensure_may_make_player(browsers.mark_of(request._request))
        with transaction.atomic():
            answer = signed_in(request, guests.create_guest(current_language()))
        return Response(SignedInShape(answer).data, status=201)


class Accounts(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=RegistrationShape, responses={201: SignedInShape})
    def post(self, request: Request) -> Response:
        """Register. A guest who calls keeps their id, games, seat and Authority."""
        body = RegistrationShape.read_body(request)
        limits.MEMBERS.spend(limits.network_of(client_address(request)))
        if (guest := caller_or_none(request)) is None:
            traces.ensure_may_make_player(browsers.mark_of(request._request))
        member = members.register(
            guest,
            body["username"],
            body["password"],
            body.get("email", ""),
            current_language(),
            invitation=body.get("invitation", ""),
        )
        return Response(SignedInShape(signed_in(request, member)).data, status=201)


class InvitationChecks(APIView):
    authentication_classes: list[Any] = []
    permission_classes = [AllowAny]

    @extend_schema(request=InvitationShape, responses={204: None})
    def post(self, request: Request) -> Response:
        """Learn whether registering would accept an invitation, without using it up."""
        key = InvitationShape.read_body(request)["invitation"]
        limits.MEMBERS.spend(limits.network_of(client_address(request)))
        club.ensure_invited(key)
        return Response(status=204)


class ResetRequests(APIView):
    authentication_classes: list[Any] = []
    permission_classes = [AllowAny]

    @extend_schema(request=ResetRequestShape, responses={202: None})
    def post(self, request: Request) -> Response:
        """Mail a reset link. The answer is the same whether or not the address is known."""
        email = ResetRequestShape.read_body(request)["email"]
        limits.spend_reset(client_address(request), email)
        passwords.mail_reset_links(email, settings.CLUB_PUBLIC_URL or _own_origin(request))
        return Response(status=202)


class Resets(APIView):
    authentication_classes: list[Any] = []
    permission_classes = [AllowAny]

    @extend_schema(request=ResetShape, responses={201: SignedInShape})
    def post(self, request: Request) -> Response:
        """Set a new password with the `uid` and `token` of a reset link, and sign in."""
        body = ResetShape.read_body(request)
        limits.spend_reset_link(client_address(request))
        member = passwords.reset(body["uid"], body["token"], body["password"])
        return Response(SignedInShape(signed_in(request, member)).data, status=201)


def _own_origin(request: Request) -> str:
    """The server's end of the connection. The caller writes the Host header, and could have a
    victim's link lead to a site of their own."""
    host, port = request.META["SERVER_NAME"], request.META["SERVER_PORT"]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
