"""Games and their events, which nobody can change. A game's outcome can be voided."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils import timezone
from django.utils.html import format_html_join

from accounts import naming
from accounts.models import Player
from clubcore.phrases import Phrase
from games.models import Game, Seat, VoidedGame
from moderation import moderators, voiding
from moderation.console import cells, speech, stepper
from moderation.console.cells import column
from moderation.console.listing import Listing, by_field, id_begins, moderator_of, number_in
from moderation.console.speech import label, said
from moderation.wording import console as words

EVENTS_A_PAGE = 200

_REINSTATED = Phrase(
    "The game counts again, and its players are told.", "Партия снова засчитана, игроки извещены."
)
_VOIDED = Phrase(
    "The game is void, and its players are told.", "Партия аннулирована, игроки извещены."
)


class GameAdmin(Listing[Game]):
    title = Phrase("Games", "Игры")
    search_hint = Phrase("A player's whole name, or an id", "Полное имя игрока или id")
    list_display = ("game", "name", "players", "state", "created")
    list_filter = (
        by_field("kind", label("Game", "Игра"), words.GAMES),
        by_field("status", label("Status", "Состояние"), words.GAME_STATUSES),
    )
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.prefetch_related("seats__player__merged_into")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        term = search_term.strip()[:100]
        if not term or not (ids := _ids_of(term)):
            return super().get_search_results(request, queryset, term)
        if len(ids) > 1:
            return queryset.filter(id__in=Seat.objects.filter(player__in=ids).values("game")), False
        # In the order of the seats' index, so that a long career is not sorted for each page.
        latest = F("seats__finished_at").desc(nulls_first=True)
        return queryset.filter(seats__player=ids[0]).order_by(latest, "-created_at", "id"), False

    def matching(self, term: str) -> Q:
        return id_begins("id", term)

    def get_urls(self) -> list[URLPattern]:
        return [
            *super().get_urls(),
            self.page("<id:game_id>/change/", self.game_page, "change"),
            self.page("<id:game_id>/frame/", self.frame, "frame"),
            self.button("<id:game_id>/void/", self.void, "void", stays=True),
            self.button("<id:game_id>/reinstate/", self.reinstate, "reinstate", stays=True),
        ]

    def game_page(self, request: HttpRequest, game_id: str) -> HttpResponse:
        game = get_object_or_404(Game, id=game_id)
        context = stepper.opening(game_id, number_in(request, "seq", 0, stepper.END))
        playback = context["playback"]
        events = Paginator(playback.steps, EVENTS_A_PAGE).get_page(request.GET.get("p"))
        return self.render(
            request,
            "console/game.html",
            title=f"{self.name(game)} {game_id[:6]}",
            cases=moderators.visible_to(moderator_of(request)).filter(game_id=game_id),
            voided=VoidedGame.objects.filter(pk=game_id).first(),
            is_voidable=voiding.voidable([game_id]).exists(),
            is_own=voiding.is_own(moderator_of(request), game_id),
            events=events,
            lines=playback.lines(events.start_index() - 1, events.end_index()),
            **context,
        )

    def void(self, request: HttpRequest, game_id: str) -> HttpResponse:
        voiding.void(moderator_of(request), game_id, timezone.now())
        messages.success(request, said(_VOIDED))
        return redirect("admin:games_game_change", game_id)

    def reinstate(self, request: HttpRequest, game_id: str) -> HttpResponse:
        voiding.reinstate(moderator_of(request), game_id, timezone.now())
        messages.success(request, said(_REINSTATED))
        return redirect("admin:games_game_change", game_id)

    def frame(self, request: HttpRequest, game_id: str) -> HttpResponse:
        """One step, for the script that turns the pages without losing a half-written verdict."""
        playback = stepper.Playback(
            get_object_or_404(Game, id=game_id).id, request.GET.getlist("accused")
        )
        frame = playback.frame(number_in(request, "seq", 0, stepper.END))
        return TemplateResponse(request, "console/frame.html", {"frame": frame})

    @column("Id", "Id")
    def game(self, game: Game) -> str:
        return cells.game_link(game.id)

    @column("Game", "Игра")
    def name(self, game: Game) -> str:
        return said(words.named(words.GAMES, game.kind))

    @column("Players", "Игроки")
    def players(self, game: Game) -> str:
        people = (seat.player for seat in game.seats.all() if seat.player)
        return format_html_join(", ", "{}", ((cells.player_link(player),) for player in people))

    @column("Status", "Состояние")
    def state(self, game: Game) -> str:
        tone = "good" if game.status == "playing" else "plain"
        return cells.badge(words.GAME_STATUSES[game.status], tone)

    @column("Created", "Создана")
    def created(self, game: Game) -> str:
        return speech.moment(game.created_at)


def _ids_of(term: str) -> list[str]:
    named = Q(id=term) | Q(name_key=naming.key_of(term)) | Q(name_look=naming.look_of(term))
    return [id for player in Player.objects.filter(named) for id in player.ids]
