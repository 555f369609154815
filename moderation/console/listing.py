"""What the console's lists share. None of them edits a row: changes go through the services."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Model, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST

from accounts.models import Player
from clubcore import problems
from clubcore.ids import ID_LENGTH
from clubcore.phrases import Phrase
from moderation.console.speech import said

M = TypeVar("M", bound=Model)
View = Callable[..., HttpResponseBase]

_LAST_PAGE = 100_000


def moderator_of(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player)
    return request.user


def number_in(request: HttpRequest, name: str, default: int, most: int) -> int:
    """From 1 to `most`, whatever the address says."""
    try:
        return max(1, min(int(request.GET[name]), most))
    except (KeyError, ValueError):
        return default


def complain(request: HttpRequest, problem: problems.Problem) -> None:
    if isinstance(problem, problems.NotFound):
        raise Http404
    messages.error(request, said(problem.detail) + ".")


def id_begins(field: str, term: str) -> Q:
    """As a range, which an index serves on both databases. Ids are digits and small letters."""
    term = term.lower()
    if not (term.isascii() and term.isalnum()):
        return Q(pk__in=[])
    return Q(
        **{f"{field}__range": (term, term.ljust(ID_LENGTH, "z")), f"{field}__startswith": term}
    )


class Lookahead(Paginator[Any]):
    """Counts only to one row past the page, so that a long list is as quick as a short one."""

    def __init__(self, rows: QuerySet[Any], per_page: int, page: int) -> None:
        super().__init__(rows, per_page)
        self._ahead = rows.values("pk")[: page * per_page + 1]

    @cached_property
    def count(self) -> int:
        return len(self._ahead)


class Choice(admin.SimpleListFilter):
    """A filter by a table of its choices. The first is the default."""

    options: ClassVar[Mapping[str, tuple[Phrase, Q]]]
    template = "console/filter.html"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, said(name)) for key, (name, _) in self.options.items()]

    @property
    def chosen(self) -> str:
        value = self.value() or ""
        return value if value in self.options else next(iter(self.options))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.options[self.chosen][1])

    def choices(self, changelist: Any) -> Iterator[Any]:
        for key, name in self.lookup_choices:
            query = changelist.get_query_string({self.parameter_name: key})
            yield {"selected": key == self.chosen, "query_string": query, "display": name}


def by_field(field: str, heading: str, names: Mapping[str, Phrase]) -> type[Choice]:
    options = {"any": (Phrase("Any", "Все"), Q())}
    options |= {key: (name, Q(**{field: key})) for key, name in names.items()}
    attributes = {"title": heading, "parameter_name": field, "options": options}
    return type(f"By{field.title()}", (Choice,), attributes)


class Listing(admin.ModelAdmin[M]):
    title: ClassVar[Phrase]
    search_hint: ClassVar[Phrase | None] = None

    actions = None
    change_list_template = "console/list.html"
    list_display_links = None
    list_max_show_all = 0
    list_per_page = 25
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    sortable_by = ()

    @property
    def url(self) -> str:
        return reverse(f"admin:{self._route_name('changelist')}")

    def matching(self, term: str) -> Q:
        return Q()

    def get_urls(self) -> list[URLPattern]:
        return [self.page("", self.changelist_view, "changelist")]

    def page(self, route: str, view: View, name: str) -> URLPattern:
        def permitted(request: HttpRequest, **arguments: str) -> HttpResponseBase:
            if not self.has_view_permission(request):
                raise PermissionDenied
            return view(request, **arguments)

        return path(route, self.admin_site.admin_view(permitted), name=self._route_name(name))

    def button(self, route: str, act: View, name: str, *, stays: bool = False) -> URLPattern:
        """A POST that calls a service. A refusal shows above the list, or with `stays` the row."""

        def pressed(request: HttpRequest, **arguments: str) -> HttpResponseBase:
            try:
                return act(request, **arguments)
            except problems.Problem as problem:
                complain(request, problem)
                if stays:
                    return redirect(f"admin:{self._route_name('change')}", *arguments.values())
                return redirect(self.url)

        return self.page(route, require_POST(pressed), name)

    def render(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        return TemplateResponse(request, template, self.admin_site.each_context(request) | context)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response = super().changelist_view(request, {"title": said(self.title)})
        if context := getattr(response, "context_data", {}):
            context |= _neighbours(context.get("cl"))
        return response

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        term = search_term.strip()[:100]
        return (queryset.filter(self.matching(term)) if term else queryset), False

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Any], per_page: int, *_: Any, **__: Any
    ) -> Paginator[Any]:
        return Lookahead(queryset, per_page, number_in(request, "p", 1, _LAST_PAGE))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and so tell a password's hash letter by letter."""
        chosen = (getattr(choice, "parameter_name", None) for choice in self.list_filter)
        return lookup in chosen

    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.view_{self.opts.model_name}")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def _route_name(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"


def _neighbours(rows: Any) -> dict[str, str]:
    if rows is None or not rows.multi_page:
        return {}
    pages = {"previous_page": rows.page_num - 1, "next_page": rows.page_num + 1}
    return {
        name: rows.get_query_string({"p": number})
        for name, number in pages.items()
        if number in rows.paginator.page_range
    }
