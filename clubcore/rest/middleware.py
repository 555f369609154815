"""What holds for every answer under `/api/`, whether or not a view gave it."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from clubcore import problems
from clubcore.language import preferred_language


class ApiMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.path.startswith("/api/"):
            return response
        is_error = response.status_code >= HTTPStatus.BAD_REQUEST
        if is_error and response.get("Content-Type") != problems.MEDIA_TYPE:
            response = _as_problem(request, response)
        # Nearly every answer depends on who asks and when, and Back would show it from the cache.
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _as_problem(request: HttpRequest, page: HttpResponse) -> HttpResponse:
    """Rewrites one of Django's own error pages in place, so that it is not logged again."""
    language = preferred_language(request.headers.get("Accept-Language", ""))
    problem = problems.of_status(page.status_code).response(language)
    page.content = problem.content
    page["Content-Type"], page["Content-Length"] = problems.MEDIA_TYPE, len(problem.content)
    del page["Cache-Control"]
    return page
