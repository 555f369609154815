"""The report's page, and the same as a spreadsheet."""

from datetime import timedelta

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.template.response import TemplateResponse
from django.utils import timezone

from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from moderation import moderators
from moderation.console import export, periods, report
from moderation.console.listing import moderator_of
from moderation.console.speech import local, said

TITLE = Phrase("Report", "Отчёт")
USUAL_DAYS = 7


def show(request: HttpRequest) -> HttpResponseBase:
    """A POST downloads it, which is audited."""
    moderator, now = moderator_of(request), timezone.now()
    if not moderator.has_perm(moderators.OVERSEE):
        raise PermissionDenied
    today = local(now).date()
    context = admin.site.each_context(request) | {"title": said(TITLE)}
    try:
        period = periods.read(request.GET, periods.Period(today - timedelta(USUAL_DAYS - 1), today))
    except Invalid as problem:
        messages.error(request, said(problem.detail) + ".")
        context |= {"first": request.GET.get("from", ""), "last": request.GET.get("to", "")}
        return TemplateResponse(request, "console/report.html", context)
    tables, (first, last) = report.tables(moderator, period, now), map(str, period)
    if request.method == "POST":
        name = f"report-{first}-{last}"
        return export.sheet(moderator, name, report.COLUMNS, report.as_rows(tables))
    context |= {"tables": tables, "first": first, "last": last}
    return TemplateResponse(request, "console/report.html", context)
