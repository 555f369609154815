"""The pages of rules."""

from drf_spectacular.utils import (
    OpenApiParameter,
    PolymorphicProxySerializer,
    extend_schema,
    extend_schema_field,
)
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, caller_or_none
from clubcore.language import current_language
from clubcore.rest.inputs import Shape
from clubcore.scopes import READING
from games.school import progress, reading
from games.school.api.progress import SchoolProgressShape
from games.school.content import pages

_NAME = OpenApiParameter("name", str, OpenApiParameter.PATH, enum=list(pages.PAGES))


class ParagraphBlockShape(Shape):
    type = fields.ChoiceField(["text", "warning", "disputed"])
    text = fields.CharField()


class ListBlockShape(Shape):
    type = fields.ChoiceField(["list"])
    items = fields.ListField(child=fields.CharField())


class LabelledCardShape(Shape):
    card = fields.CharField()
    label = fields.CharField(allow_blank=True)  # type: ignore[assignment]


class CardsBlockShape(Shape):
    type = fields.ChoiceField(["cards"])
    cards = LabelledCardShape(many=True)
    caption = fields.CharField()


class TableBlockShape(Shape):
    type = fields.ChoiceField(["table"])
    head = fields.ListField(child=fields.CharField())
    rows = fields.ListField(child=fields.ListField(child=fields.CharField()))


class FaqBlockShape(Shape):
    type = fields.ChoiceField(["faq"])
    question = fields.CharField()
    answer = fields.CharField()


@extend_schema_field(
    PolymorphicProxySerializer(
        "PageBlock",
        [ParagraphBlockShape, ListBlockShape, CardsBlockShape, TableBlockShape, FaqBlockShape],
        resource_type_field_name=None,
    )
)
class BlockField(fields.DictField):
    """One of the blocks above, told apart by its `type`."""


class PageSectionShape(Shape):
    id = fields.CharField()
    title = fields.CharField()
    read = fields.BooleanField()
    blocks = fields.ListField(child=BlockField())


class SchoolPageShape(Shape):
    name = fields.CharField()
    title = fields.CharField()
    sections = PageSectionShape(many=True)


class SectionReadShape(Shape):
    section = fields.CharField()


class Page(APIView):
    token_scopes = READING
    permission_classes = [AllowAny]

    @extend_schema(parameters=[_NAME], responses=SchoolPageShape)
    def get(self, request: Request, name: str) -> Response:
        """The rules of a game, or how the club works, as sections of typed blocks."""
        page, player = reading.page_named(name), caller_or_none(request)
        read = reading.sections_read(player, page) if player else []
        return Response(pages.said(page, current_language(), read))


class Reading(APIView):
    @extend_schema(parameters=[_NAME], request=SectionReadShape, responses=SchoolProgressShape)
    def post(self, request: Request, name: str) -> Response:
        """Mark a section as read."""
        page = reading.page_named(name)
        reading.mark_read(caller(request), page, **SectionReadShape.read_body(request))
        return Response(progress.of(caller(request)))
