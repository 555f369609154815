"""What holds for every answer under `/api/`, whether or not a view gave it."""

from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from drf_spectacular.utils import OpenApiParameter

from clubcore import problems
from clubcore.language import preferred_language

UNKNOWN_PARAMETERS = "X-Unknown-Parameters"
_MOST_NAMED, _LONGEST_NAME = 10, 40


class ApiMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.path.startswith("/api/"):
            return response
        is_error = response.status_code >= HTTPStatus.BAD_REQUEST
        if is_error and response.get("Content-Type") != problems.MEDIA_TYPE:
            response = _as_problem(request, response)
        # Nearly every answer depends on who asks and when, and Back would show it from the cache.
        response.headers.setdefault("Cache-Control", "no-store")
        if request.META.get("QUERY_STRING") and (unknown := _unknown_parameters(request)):
            names = (quote(name[:_LONGEST_NAME], safe="") for name in unknown[:_MOST_NAMED])
            response[UNKNOWN_PARAMETERS] = ", ".join(names)
        return response


def _unknown_parameters(request: HttpRequest) -> list[str]:
    """They cannot be refused, since programs may be sending them."""
    view = getattr(request.resolver_match and request.resolver_match.func, "cls", None)
    if view is None or not request.path.startswith("/api/v1/"):
        return []
    method = "GET" if request.method == "HEAD" else str(request.method)
    if method.lower() not in view.http_method_names or not hasattr(view, method.lower()):
        return []
    known = _documented_parameters(view, method)
    return [name for name in request.GET if name not in known]


@cache
def _documented_parameters(view: Any, method: str) -> set[str]:
    """Reads what `extend_schema` was given, without making the whole document."""
    if not (extended := getattr(getattr(view, method.lower(), None), "kwargs", {}).get("schema")):
        return set()
    schema = extended()
    schema.view, schema.method = view(request=None, kwargs={}), method
    declared = schema.get_override_parameters()
    lots = ([one.name] if isinstance(one, OpenApiParameter) else one().fields for one in declared)
    return {name for lot in lots for name in lot}


def _as_problem(request: HttpRequest, page: HttpResponse) -> HttpResponse:
    """Rewrites one of Django's own error pages in place, so that it is not logged again."""
    language = preferred_language(request.headers.get("Accept-Language", ""))
    problem = problems.of_status(page.status_code).response(language)
    page.content = problem.content
    page["Content-Type"], page["Content-Length"] = problems.MEDIA_TYPE, len(problem.content)
    del page["Cache-Control"]
    return page
