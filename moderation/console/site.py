"""The admin site, with only the routes that the console uses."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, include, path, re_path, reverse
from django.utils import timezone
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts import club, sanctions
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Problem
from moderation import calming, moderators
from moderation.console import dashboard, report_page, sign_in
from moderation.console.listing import Listing, complain, moderator_of
from moderation.console.speech import label, said

View = Callable[..., HttpResponse]

_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_OVERVIEW = Phrase("Overview", "Обзор")


def _with_policy(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        response["Content-Security-Policy"] = _POLICY
        return response

    return guarded


class Console(admin.AdminSite):
    site_title = label("Moderation", "Модерация")
    enable_nav_sidebar = False
    login_form = sign_in.SignInForm
    login_template = "console/sign_in.html"

    def has_permission(self, request: HttpRequest) -> bool:
        player = request.user
        is_staff = isinstance(player, Player) and super().has_permission(request)
        return is_staff and not sanctions.is_banned(moderator_of(request))

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return _with_policy(super().admin_view(view, cacheable))

    def get_urls(self) -> list[URLPattern | URLResolver]:
        pages = [
            path(f"{model._meta.app_label}/{model._meta.model_name}/", include(page.urls))
            for model, page in self._registry.items()
        ]
        return [
            path("", self.admin_view(self.index), name="index"),
            path("login/", _with_policy(self.login), name="login"),
            path("logout/", self.admin_view(self.logout), name="logout"),
            path("language/", set_language, name="language"),
            path("calm/", self.admin_view(require_POST(self.switch_calm)), name="calm"),
            path("report/", self.admin_view(report_page.show), name="report"),
            *pages,
            re_path(r"(?P<url>.*)$", self.admin_view(self.catch_all_view)),
        ]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        return []

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        menu = self._menu(request) if context["has_permission"] else []
        ours = club.last_known()
        return context | {
            "menu": menu,
            "site_header": ours.name,
            "time_zone": ours.time_zone,
            "is_calm": ours.calm,
        }

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        overview = dashboard.overview(moderator_of(request), timezone.now())
        context = {**self.each_context(request), **overview, "title": said(_OVERVIEW)}
        return TemplateResponse(request, "console/dashboard.html", context)

    def switch_calm(self, request: HttpRequest) -> HttpResponse:
        try:
            calming.switch(moderator_of(request), on=request.POST.get("calm") == "on")
        except Problem as problem:
            complain(request, problem)
        return redirect("admin:index")

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if getattr(request.user, "guest", False):  # The club's own door offers to bring them along.
            return redirect(f"/sign-in?{urlencode({'next': reverse('admin:index')})}")
        return sign_in.marked_if_throttled(super().login(request, extra_context))

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return LogoutView.as_view(next_page="admin:login")(request)

    def _menu(self, request: HttpRequest) -> list[tuple[str, Phrase, bool]]:
        home = reverse("admin:index")
        menu = [(home, _OVERVIEW, request.path == home)]
        for page in self._registry.values():
            if isinstance(page, Listing) and page.has_view_permission(request):
                menu.append((page.url, page.title, request.path.startswith(page.url)))
        if request.user.has_perm(moderators.OVERSEE):
            report = reverse("admin:report")
            menu.append((report, report_page.TITLE, request.path == report))
        return menu
