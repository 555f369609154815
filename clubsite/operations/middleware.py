from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from clubcore import problems
from clubcore.language import current_language


class DatabaseAwayMiddleware(MiddlewareMixin):
    """503 rather than 500 from the console too, as from the API."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, problems.DATABASE_AWAY):
            return problems.database_away().response(current_language())
        return None
