"""Players and roles. No page here shows an address or a password's hash, or edits a right."""

from django.contrib import messages
from django.contrib.auth.models import Group
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.html import format_html_join

from accounts import naming
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from moderation import roles
from moderation.console import case_file, cells, speech
from moderation.console.cells import column
from moderation.console.listing import Choice, Listing, moderator_of
from moderation.console.speech import label, said
from moderation.wording import console as words

_GUEST = Phrase("Guest", "Гость")
_DELETED = Phrase("Deleted", "Удалён")
_SUPERUSER = Phrase("Superuser", "Суперпользователь")
_NO_SUCH_ROLE = Phrase("there is no such role", "такой роли нет")
_APPOINTED = Phrase("The role is changed.", "Роль изменена.")


class Who(Choice):
    title = label("Who", "Кто")
    parameter_name = "who"
    options = {
        "all": (Phrase("All", "Все"), Q()),
        "members": (Phrase("Members", "Члены клуба"), Q(guest=False)),
        "guests": (Phrase("Guests", "Гости"), Q(guest=True)),
        "staff": (Phrase("Moderators", "Модераторы"), Q(is_staff=True)),
    }


class PlayerAdmin(Listing[Player]):
    title = Phrase("Players", "Игроки")
    search_hint = Phrase("A name or an id", "Имя или id")
    list_display = ("player", "role", "points", "joined")
    list_filter = (Who,)
    ordering = ("-joined_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.filter(merged_into=None).prefetch_related("groups")

    def matching(self, term: str) -> Q:
        return Q(id=term) | Q(name_key__contains=naming.key_of(term))

    def get_urls(self) -> list[URLPattern]:
        return [
            *super().get_urls(),
            self.page("<id:player_id>/change/", self.player_page, "change"),
            self.button("<id:player_id>/role/", self.appoint, "role"),
        ]

    def player_page(self, request: HttpRequest, player_id: str) -> HttpResponse:
        player = get_object_or_404(Player, id=player_id).person
        return self.render(
            request,
            "console/player.html",
            title=player.name,
            accused=player,
            standing=self.role(player),
            role=roles.role_of(player),
            roles=words.ROLES,
            **case_file.record_of_accused(moderator_of(request), player),
        )

    def appoint(self, request: HttpRequest, player_id: str) -> HttpResponse:
        role = request.POST.get("role", "")
        if role not in words.ROLES:
            raise Invalid(_NO_SUCH_ROLE)
        roles.appoint(get_object_or_404(Player, id=player_id), role, by=moderator_of(request))
        messages.success(request, said(_APPOINTED))
        return redirect("admin:accounts_player_change", player_id)

    @column("Name", "Имя")
    def player(self, player: Player) -> str:
        return cells.player_link(player)

    @column("Role", "Роль")
    def role(self, player: Player) -> str:
        if player.deleted_at or player.guest:
            return cells.badge(_DELETED if player.deleted_at else _GUEST)
        name = _SUPERUSER if player.is_superuser else words.ROLES[roles.role_of(player)]
        return cells.badge(name, "accent" if player.is_staff else "plain")

    @column("Authority", "Авторитет")
    def points(self, player: Player) -> str:
        return speech.signed(player.authority)

    @column("Joined, UTC", "В клубе с, UTC")
    def joined(self, player: Player) -> str:
        return speech.moment(player.joined_at)


class GroupAdmin(Listing[Group]):
    title = Phrase("Roles", "Роли")
    list_display = ("role", "rights", "members")
    ordering = ("name",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return Group.objects.prefetch_related("permissions", "user_set")

    @column("Role", "Роль")
    def role(self, group: Group) -> str:
        known = {name: said(words.ROLES[role]) for role, name in roles.GROUPS.items()}
        return known.get(group.name, group.name)

    @column("May", "Может")
    def rights(self, group: Group) -> str:
        names = sorted(said(words.named(words.RIGHTS, p.codename)) for p in group.permissions.all())
        return format_html_join("", "<div>{}</div>", ((name,) for name in names))

    @column("Members", "Состав")
    def members(self, group: Group) -> str:
        links = ((cells.player_link(player),) for player in group.user_set.all())
        return format_html_join("", "<div>{}</div>", links)
