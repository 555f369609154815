"""Every error of the API leaves as `application/problem+json`."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.http import Http404, HttpResponse
from rest_framework import exceptions

from clubcore import problems
from clubcore.language import current_language
from clubcore.phrases import Phrase

_CSRF = Phrase(
    "with the session cookie, send the csrftoken cookie's value as X-CSRFToken ({cause})",
    "вместе с cookie сессии передайте значение cookie csrftoken в X-CSRFToken ({cause})",
)
_MOST_FAULTS = 5
_BY_STATUS: dict[int, type[problems.Problem]] = {
    403: problems.Forbidden,
    404: problems.NotFound,
    405: problems.MethodNotAllowed,
}


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    problem = _as_problem(error)
    return problem.response(current_language()) if problem else None


def _as_problem(error: Exception) -> problems.Problem | None:
    if isinstance(error, problems.Problem):
        return error
    if isinstance(error, problems.DATABASE_AWAY):
        return problems.database_away()
    if isinstance(error, Http404):
        return problems.no_such_address()
    if isinstance(error, exceptions.NotAuthenticated):
        return problems.sign_in_needed()
    if isinstance(error, exceptions.PermissionDenied) and str(error.detail).startswith("CSRF"):
        return problems.Forbidden(_CSRF.fill(cause=error.detail))
    if isinstance(error, exceptions.APIException):
        faults = list(islice(_sentences(error.detail), _MOST_FAULTS + 1))
        faults[_MOST_FAULTS:] = ["…"] * (len(faults) > _MOST_FAULTS)
        said = " ".join(faults)  # The framework has translated them.
        return _BY_STATUS.get(error.status_code, problems.Invalid)(Phrase(said, said))
    return None


def _sentences(detail: Any, place: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            named = "" if name == "non_field_errors" else name
            yield from _sentences(inner, f"{place}.{named}".strip("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, place)
    else:
        yield f"{place}: {detail}" if place else str(detail)
