"""What the club has told the caller."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import notices
from accounts.authentication import caller
from accounts.models import Notice
from clubcore.language import current_language
from clubcore.rest.inputs import Shape
from clubcore.rest.paging import CURSOR, page, page_of
from clubcore.scopes import PLAYING, READING


class NoticeShape(Shape):
    """Something that the club has told a player."""

    id = serializers.CharField()
    kind = serializers.CharField()
    text = serializers.CharField(help_text="In the caller's language.")
    link = serializers.CharField(allow_blank=True, help_text="A path on the club's site, or empty.")
    at = serializers.DateTimeField()
    read = serializers.BooleanField()

    def to_representation(self, instance: Notice) -> dict[str, object]:
        return notices.present(instance, current_language())


class NoticesReadShape(Shape):
    ids = serializers.ListField(
        child=serializers.CharField(), max_length=500, required=False, help_text="Default: all."
    )


class UnreadShape(Shape):
    unread = serializers.IntegerField()


class Notices(APIView):
    token_scopes = READING

    @extend_schema(parameters=[CURSOR], responses=page_of(NoticeShape))
    def get(self, request: Request) -> Response:
        """The caller's notices, the newest first."""
        mine = notices.shown_to(caller(request))
        return page(request, mine, ("-at", "id"), lambda rows: NoticeShape(rows, many=True).data)


class NoticesRead(APIView):
    token_scopes = PLAYING

    @extend_schema(request=NoticesReadShape, responses=UnreadShape)
    def post(self, request: Request) -> Response:
        """Mark notices as read."""
        notices.mark_read(caller(request), NoticesReadShape.read_body(request).get("ids"))
        return Response({"unread": notices.unread_count(caller(request))})
