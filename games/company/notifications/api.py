from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubcore.rest.inputs import Shape
from games.company.notifications import digests


class UnsubscriptionShape(Shape):
    key = fields.CharField(max_length=200, help_text="What follows `#` in a digest's last link.")


class Unsubscribing(APIView):
    authentication_classes = ()
    permission_classes = [AllowAny]

    @extend_schema(request=UnsubscriptionShape, responses={204: None})
    def post(self, request: Request) -> Response:
        """Turn off a player's digests, without signing in."""
        digests.turn_off(**UnsubscriptionShape.read_body(request))
        return Response(status=204)
