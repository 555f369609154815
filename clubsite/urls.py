from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.views.decorators.csrf import csrf_exempt

from clubcore import problems
from clubcore.language import current_language
from clubsite import api_documents


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return problems.no_such_address().response(current_language())


urlpatterns = [
    path("api/v1/", include("games.urls")),  # Routes are tried in turn, and moves come first.
    path("api/v1/", include("accounts.urls")),
    path("api/v1/", include("games.company.urls")),
    path("api/v1/", include("games.daily.urls")),
    path("api/v1/", include("games.tournaments.urls")),
    path("api/v1/", include("games.school.urls")),
    path("api/v1/", include("moderation.urls")),
    path("api/", include(api_documents)),
    re_path("^api/", no_such_route),
    path("admin/", admin.site.urls),
    path("", include("clubsite.operations.urls")),
    path("", include("clubsite.web.installing")),
    path("", include("clubsite.web.urls")),
]
handler404 = "clubsite.web.errors.not_found"
handler500 = "clubsite.web.errors.server_error"
