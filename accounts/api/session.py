"""The browser's cookie. No other route starts a session."""

from django.contrib import auth
from django.middleware import csrf
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import browsers, cookies, limits, sessions, tokens
from accounts.api.me import MeShape
from accounts.authentication import bearer_used, caller, caller_or_none, device_of
from clubcore.rest.inputs import Shape


class NewSessionShape(Shape):
    revoke_token = serializers.BooleanField(
        default=False, help_text="Revoke the bearer token, so that only the cookie is left."
    )


class SessionShape(Shape):
    player = MeShape(allow_null=True)


class Session(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=SessionShape)
    def get(self, request: Request) -> Response:
        """Who is calling, if anyone. It also keeps a browser's cookies from running out."""
        player = caller_or_none(request)
        response = Response(SessionShape({"player": player}).data)
        if player is not None and not bearer_used(request):
            browsers.remember(request._request, response, player)
            csrf.get_token(request._request)
            sessions.prolong(request.session)
            if not cookies.has_own_session(request._request):
                request.session.modified = True  # Sends it again, under the club's own name.
        return response

    @extend_schema(request=NewSessionShape, responses={201: MeShape})
    def post(self, request: Request) -> Response:
        """Turn the bearer token into the HttpOnly session cookie and the CSRF cookie."""
        player, body = caller(request), NewSessionShape.read_body(request)
        limits.CHANGES.spend(player.id)
        if token_id := bearer_used(request):
            sessions.start(request._request, player, token_id, device_of(request))
            if body["revoke_token"]:
                tokens.revoke(player, token_id)
        response = Response(MeShape(player).data, status=201)
        browsers.remember(request._request, response, player)
        return response

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Sign out: revoke the cookie or the token that this call came with."""
        player = caller(request)
        if token_id := bearer_used(request):
            tokens.revoke(player, token_id)
        else:
            auth.logout(request._request)
        return Response(status=204)
