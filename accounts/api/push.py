"""A browser's subscription to pushes."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits
from accounts.authentication import caller, token_used
from accounts.push import keys, subscriptions
from clubcore.rest.inputs import Shape


class PushKeysShape(Shape):
    p256dh = serializers.CharField(max_length=100)
    auth = serializers.CharField(max_length=30)


class PushSubscriptionShape(Shape):
    endpoint = serializers.CharField(max_length=2_000)
    keys = PushKeysShape()
    expirationTime = serializers.FloatField(required=False, help_text="Ignored.")


class PushStateShape(Shape):
    public_key = serializers.CharField(help_text="For `applicationServerKey`.")
    endpoints = serializers.ListField(
        child=serializers.CharField(), help_text="Those subscribed with this token or session."
    )


class Pushes(APIView):
    @extend_schema(responses=PushStateShape)
    def get(self, request: Request) -> Response:
        """The club's key, and whether this browser takes pushes."""
        own = subscriptions.of(caller(request)).filter(token=token_used(request))
        endpoints = list(own.values_list("endpoint", flat=True))
        return Response({"public_key": keys.public(), "endpoints": endpoints})

    @extend_schema(request=PushSubscriptionShape, responses={204: None})
    def post(self, request: Request) -> Response:
        """Take pushes at a browser's `PushSubscription`, until this token or session ends."""
        player, body = caller(request), PushSubscriptionShape.read_body(request)
        limits.CHANGES.spend(player.id)
        subscriptions.subscribe(player, str(token_used(request)), body["endpoint"], **body["keys"])
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop the pushes that this token or session asked for."""
        subscriptions.of(caller(request)).filter(token=token_used(request)).delete()
        return Response(status=204)
