"""Players and roles. No page here shows an address or a password's hash, or edits a right."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import Group
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils import timezone
from django.utils.html import format_html_join

from accounts import former_names, likeness, naming
from accounts.models import FormerName, Player
from clubcore.phrases import Phrase
from clubcore.problems import Invalid, Problem
from moderation import conduct, moderators, notes, roles
from moderation.console import case_file, cells, speech
from moderation.console.cells import column
from moderation.console.forms import SanctionForm
from moderation.console.listing import Choice, Listing, complain, moderator_of
from moderation.console.speech import label, said
from moderation.wording import answers
from moderation.wording import console as words

_SHOWN = 3  # Of a likely account's sanctions, the newest.
_GUEST = Phrase("Guest", "Гость")
_DELETED = Phrase("Deleted", "Удалён")
_SUPERUSER = Phrase("Superuser", "Суперпользователь")
_NO_SUCH_ROLE = Phrase("there is no such role", "такой роли нет")
_SANCTIONED = Phrase(
    "The player is sanctioned and told, and may appeal.",
    "Меры приняты. Игрок извещён и может их обжаловать.",
)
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
    search_hint = Phrase("A name, a former name or an id", "Имя, прежнее имя или id")
    list_display = ("player", "role", "points", "joined")
    list_filter = (Who,)
    ordering = ("-joined_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        # Negated, or SQLite would find them all by that index, and then sort them.
        return Player.objects.exclude(merged_into__isnull=False).prefetch_related("groups")

    def matching(self, term: str) -> Q:
        look = naming.look_of(term)
        formerly = FormerName.objects.filter(look=look).values_list(
            Coalesce("player__merged_into", "player")
        )
        by_name = Q(name_key__contains=naming.key_of(term)) | Q(name_look=look)
        return Q(id=term) | by_name | Q(id__in=formerly)

    def get_urls(self) -> list[URLPattern]:
        return [
            *super().get_urls(),
            self.page("<id:player_id>/change/", self.player_page, "change"),
            self.button("<id:player_id>/role/", self.appoint, "role"),
            self.button("<id:player_id>/note/", self.note, "note", stays=True),
        ]

    def player_page(self, request: HttpRequest, player_id: str) -> HttpResponse:
        player = get_object_or_404(Player, id=player_id).person
        moderator, now, former = moderator_of(request), timezone.now(), former_names.of(player)
        sent = request.POST if request.method == "POST" else None
        form = SanctionForm(sent, [player.name, *(one.name for one in former)])
        form.initial["key"] = conduct.next_key(moderator, player)
        if form.is_valid():
            explanation, key = form.cleaned_data["explanation"], form.cleaned_data["key"]
            try:
                conduct.sanction(moderator, player.id, form.measures(), explanation, key, now)
            except Problem as problem:
                complain(request, problem)
            else:
                messages.success(request, said(_SANCTIONED))
                return redirect("admin:accounts_player_change", player.id)
        is_moderating = player != moderator and moderator.has_perm(moderators.DECIDE)
        return self.render(
            request,
            "console/player.html",
            title=player.name,
            accused=player,
            standing=self.role(player),
            role=roles.role_of(player),
            roles=words.ROLES,
            former_names=former,
            is_moderating=is_moderating,
            obstacle=is_moderating and conduct.obstacle(moderator, player, now),
            form=form,
            ready=answers,
            notes=notes.about(player)[: case_file.RECENT_NOTES] if is_moderating else [],
            alike=_alike(moderator, player) if is_moderating else [],
            **case_file.record_of_accused(moderator, player),
        )

    def note(self, request: HttpRequest, player_id: str) -> HttpResponse:
        text = request.POST.get("note", "")
        conduct.annotate(moderator_of(request), player_id, text, timezone.now())
        return redirect("admin:accounts_player_change", player_id)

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

    @column("Joined", "В клубе с")
    def joined(self, player: Player) -> str:
        return speech.moment(player.joined_at)


def _alike(moderator: Player, player: Player) -> list[dict[str, Any]]:
    """The accounts that may be this player's, less the sanctions of cases that are hidden."""
    found = likeness.likely_same(player)
    theirs = case_file.visible_sanctions(moderator).filter(player__in=[one.player for one in found])
    seen = set(theirs.values_list("id", flat=True))
    return [
        {
            "player": one.player,
            "grounds": [likeness.GROUNDS[ground] for ground in one.grounds],
            "sanctions": [sanction for sanction in one.sanctions if sanction.id in seen][:_SHOWN],
        }
        for one in found
    ]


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
