from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from clubcore.rest.inputs import Shape
from games.company import limits
from games.company.models import ShareLink
from games.company.notifications import game_notices
from games.company.sharing import share_links


class ShareLinkShape(Shape):
    key = fields.CharField(allow_null=True, help_text="Goes in `?share=`.")
    url = fields.CharField(allow_null=True, help_text="The game's page, with the key.")


def _answer(request: Request, link: ShareLink | None) -> Response:
    if link is None:
        return Response({"key": None, "url": None})
    path = f"{game_notices.page_of(link.game_id)}?share={link.key}"
    url = request.build_absolute_uri(settings.CLUB_PUBLIC_URL + path)
    return Response({"key": link.key, "url": url})


class ShareLinks(APIView):
    @extend_schema(responses=ShareLinkShape)
    def get(self, request: Request, game_id: str) -> Response:
        """My share link to a private game, if I have made one."""
        return _answer(request, share_links.current(caller(request), game_id))

    @extend_schema(request=None, responses=ShareLinkShape)
    def post(self, request: Request, game_id: str) -> Response:
        """Make a link by which others can watch and replay a private game of mine."""
        limits.CHANGES.spend(caller(request).id)
        return _answer(request, share_links.give(caller(request), game_id))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, game_id: str) -> Response:
        """Revoke my share link. The other players' links stay."""
        share_links.revoke(share_links.given_by(caller(request)).filter(game=game_id))
        return Response(status=204)
