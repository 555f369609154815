"""Signing in, and the tokens that a player holds."""

from contextlib import suppress
from typing import Any, get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits, passwords, tokens
from accounts.api import fields
from accounts.api.entering import SignedInShape, signed_in
from accounts.api.players import PlayerShape
from accounts.authentication import caller, caller_or_none, device_of, token_used
from accounts.models import Player, Token
from clubcore.problems import Unauthenticated
from clubcore.rest.inputs import Shape, client_address
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import Scope


class CredentialsShape(Shape):
    username = fields.name()
    password = fields.password()


class MemberSignedInShape(SignedInShape):
    guest = PlayerShape(allow_null=True, help_text="The calling guest, for `POST /me/merge`.")


def _scopes(**options: Any) -> serializers.ListField:
    scope = serializers.ChoiceField(get_args(Scope))
    return serializers.ListField(child=scope, min_length=1, max_length=10, **options)


class TokenShape(Shape):
    id = serializers.CharField()
    kind = serializers.CharField(help_text="`bearer`, `browser` or `named`.")
    device = serializers.CharField(allow_blank=True, help_text="The User-Agent that got it.")
    created_at = serializers.DateTimeField()
    current = serializers.SerializerMethodField(help_text="This call came with it.")
    name = serializers.CharField(required=False, help_text="Of a named token.")
    scopes = _scopes(required=False, help_text="Of a named token. Any other has every right.")

    def get_current(self, token: Token) -> bool:
        return bool(token.id == self.context.get("current"))

    def to_representation(self, instance: Token) -> dict[str, Any]:
        return tokens.present(instance) | {"current": self.get_current(instance)}


class NewNamedTokenShape(Shape):
    name = serializers.CharField(max_length=60, help_text="To tell it from your others.")
    scopes = _scopes(help_text="`play` includes `read`.")

    def validate_name(self, name: str) -> str:
        return " ".join(name.split())


class NamedTokenShape(TokenShape):
    token = serializers.CharField(help_text="Shown this once.")


class Tokens(APIView):
    permission_classes = [AllowAny]

    def perform_authentication(self, request: Request) -> None:
        """Left to each method, since a dead token is the very reason to sign in again."""

    @extend_schema(request=CredentialsShape, responses={201: MemberSignedInShape})
    def post(self, request: Request) -> Response:
        """Sign in as a member."""
        guest, body = _calling_guest(request), CredentialsShape.read_body(request)
        limits.spend_sign_in(client_address(request), body["username"])
        member = passwords.sign_in(body["username"], body["password"])
        answer = signed_in(request, member) | {"guest": guest}
        return Response(MemberSignedInShape(answer).data, status=201)

    @extend_schema(parameters=[CURSOR], responses=page_of(TokenShape))
    def get(self, request: Request) -> Response:
        """The caller's tokens and browsers, the newest first."""
        held, context = tokens.held_by(caller(request)), {"current": token_used(request)}
        return page(
            request,
            held,
            ("-created_at", "id"),
            lambda rows: TokenShape(rows, many=True, context=context).data,
        )


class NamedTokens(APIView):
    @extend_schema(request=NewNamedTokenShape, responses={201: NamedTokenShape})
    def post(self, request: Request) -> Response:
        """Make a token for a program. It can never manage the account or read complaints."""
        player, body = caller(request), NewNamedTokenShape.read_body(request)
        limits.CHANGES.spend(player.id)
        token, secret = tokens.issue_named(player, body["name"], body["scopes"], device_of(request))
        return Response(TokenShape(token).data | {"token": secret}, status=201)


class OneToken(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, token_id: str) -> Response:
        """Revoke a token, or sign a browser out. Its sockets close."""
        tokens.revoke(caller(request), token_id)
        return Response(status=204)


def _calling_guest(request: Request) -> Player | None:
    with suppress(Unauthenticated):
        if (player := caller_or_none(request)) and player.guest:
            return player
    return None
