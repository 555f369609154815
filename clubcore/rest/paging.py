"""A list is `{"results": [...], "next": URL or null}`, paged by key so that depth costs nothing."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import Model, QuerySet
from drf_spectacular.utils import OpenApiParameter
from rest_framework import exceptions, serializers
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from clubcore.rest.inputs import Shape

M = TypeVar("M", bound=Model)

PAGE_SIZE = 50
CURSOR = OpenApiParameter("cursor", str, description="Comes in `next`.")

_BAD_CURSOR = Phrase("cursor: use the `next` of a page", "cursor: возьмите его из поля next")


def page(
    request: Request,
    rows: QuerySet[M],
    ordering: str | tuple[str, ...],
    present: Callable[[list[M]], Iterable[Any]],
) -> Response:
    """`present` gets the page's rows together, so that it can fetch what they need at once."""
    paginator = CursorPagination()
    paginator.page_size, paginator.ordering = PAGE_SIZE, ordering
    try:
        found = paginator.paginate_queryset(rows, request) or []
    except (exceptions.NotFound, ValidationError, ValueError, OverflowError, DataError):
        raise Invalid(_BAD_CURSOR) from None
    return Response({"results": list(present(found)), "next": paginator.get_next_link()})


@cache
def page_of(item: type[Shape]) -> type[Shape]:
    """The shape of a list, for the OpenAPI document."""
    fields = {"results": item(many=True), "next": serializers.CharField(allow_null=True)}
    return type(f"{item.__name__.removesuffix('Shape')}Page", (Shape,), fields)
