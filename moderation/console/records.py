"""Sanctions, the Authority ledger and the audit trail, less what would tell of a hidden case."""

from django.contrib import messages
from django.db.models import OuterRef, Q, QuerySet
from django.db.models.functions import Now, Substr
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils import timezone
from django.utils.text import Truncator

from accounts import authority, directory, naming
from accounts.models import AuthorityEntry, Player, Sanction
from clubcore.ids import ID_LENGTH
from clubcore.phrases import Phrase
from moderation import measures, moderators
from moderation.console import case_file, cells, speech
from moderation.console.cells import column
from moderation.console.listing import Choice, Listing, by_field, moderator_of
from moderation.console.speech import label, said
from moderation.models import AuditEntry
from moderation.wording import console as words

_BY_PLAYER = Phrase("A player's name or id", "Имя или id игрока")
_LIFTED = Phrase("The sanction is lifted.", "Санкция снята.")
_FROM_VERDICTS = (
    AuthorityEntry.Reason.COMPLAINT_UPHELD,
    AuthorityEntry.Reason.AFTERWORD_WITHDRAWN,
    AuthorityEntry.Reason.APPEAL_GRANTED,
)


def _of_player(field: str, term: str) -> Q:
    if person := directory.behind([term]).get(term):
        return Q(**{f"{field}__in": person.ids})
    named = Q(name_key__contains=naming.key_of(term)) | Q(name_look=naming.look_of(term))
    return Q(**{f"{field}__in": Player.objects.filter(named).values("id")})


class InForce(Choice):
    title = label("State", "Состояние")
    parameter_name = "state"
    options = {
        "any": (Phrase("Any", "Все"), Q()),
        "in_force": (
            Phrase("In force", "Действуют"),
            Q(lifted_at=None) & (Q(until=None) | Q(until__gt=Now())),
        ),
    }


class SanctionAdmin(Listing[Sanction]):
    title = Phrase("Sanctions", "Санкции")
    search_hint = _BY_PLAYER
    list_display = ("who", "what", "state", "reason", "case", "imposed")
    list_filter = (InForce, by_field("kind", label("Kind", "Вид"), words.SANCTIONS))
    list_select_related = ("player__merged_into",)
    ordering = ("-imposed_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sanction]:
        return case_file.visible_sanctions(moderator_of(request)).prefetch_related("verdicts")

    def matching(self, term: str) -> Q:
        return _of_player("player", term)

    def get_urls(self) -> list[URLPattern]:
        return [*super().get_urls(), self.button("<id:sanction_id>/lift/", self.lift, "lift")]

    def lift(self, request: HttpRequest, sanction_id: str) -> HttpResponse:
        measures.lift_early(moderator_of(request), sanction_id, timezone.now())
        messages.success(request, said(_LIFTED))
        return redirect(self.url)

    @column("Player", "Игрок")
    def who(self, sanction: Sanction) -> str:
        return cells.player_link(sanction.player)

    @column("Sanction", "Санкция")
    def what(self, sanction: Sanction) -> str:
        return said(words.SANCTIONS[sanction.kind])

    @column("State", "Состояние")
    def state(self, sanction: Sanction) -> str:
        return cells.term(sanction, timezone.now())

    @column("Reason", "Причина")
    def reason(self, sanction: Sanction) -> str:
        return Truncator(said(sanction.reason)).chars(70)

    @column("Case", "Дело")
    def case(self, sanction: Sanction) -> str:
        return next((cells.case_link(v.case_id) for v in sanction.verdicts.all()), "—")

    @column("Imposed", "Наложена")
    def imposed(self, sanction: Sanction) -> str:
        return speech.moment(sanction.imposed_at)


class LedgerAdmin(Listing[AuthorityEntry]):
    title = Phrase("Authority", "Авторитет")
    search_hint = _BY_PLAYER
    list_display = ("when", "who", "change", "why", "game")
    list_filter = (by_field("reason", label("Reason", "Причина"), authority.WORDING),)
    list_select_related = ("player__merged_into",)
    ordering = ("-at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuthorityEntry]:
        moderator = moderator_of(request)
        # A case with no game is known only by the key of its entries.
        case_id = Substr(OuterRef("key"), len(measures.LEDGER_PREFIX) + 1, ID_LENGTH)
        is_seen = ~moderators.hides(moderator, id=case_id) & (
            Q(game_id="") | ~moderators.hides(moderator, game_id=OuterRef("game_id"))
        )
        return AuthorityEntry.objects.filter(~Q(reason__in=_FROM_VERDICTS) | is_seen)

    def matching(self, term: str) -> Q:
        return _of_player("player", term)

    @column("When", "Когда")
    def when(self, entry: AuthorityEntry) -> str:
        return speech.moment(entry.at)

    @column("Player", "Игрок")
    def who(self, entry: AuthorityEntry) -> str:
        return cells.player_link(entry.player)

    @column("Points", "Очки")
    def change(self, entry: AuthorityEntry) -> str:
        points = speech.signed(entry.points)
        return cells.badge(Phrase(points, points), "bad" if entry.points < 0 else "good")

    @column("Reason", "Причина")
    def why(self, entry: AuthorityEntry) -> str:
        return said(authority.WORDING[entry.reason])

    @column("Game", "Игра")
    def game(self, entry: AuthorityEntry) -> str:
        return cells.game_link(entry.game_id) if entry.game_id else "—"


class AuditAdmin(Listing[AuditEntry]):
    title = Phrase("Audit trail", "Журнал")
    search_hint = Phrase("A moderator's name, or a case's id", "Имя модератора или id дела")
    list_display = ("when", "what", "details", "who", "about")
    list_filter = (by_field("step", label("Step", "Действие"), words.STEPS),)
    list_select_related = ("moderator", "subject")
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        moderator = moderator_of(request)
        entries = AuditEntry.objects.exclude(step=AuditEntry.Step.NOTED, subject__in=moderator.ids)
        return entries.filter(~moderators.hides(moderator, id=OuterRef("case")))

    def matching(self, term: str) -> Q:
        return _of_player("moderator", term) | Q(case__id__startswith=term)

    @column("When", "Когда")
    def when(self, entry: AuditEntry) -> str:
        return speech.moment(entry.at)

    @column("Step", "Действие")
    def what(self, entry: AuditEntry) -> str:
        return said(words.STEPS[entry.step])

    @column("Details", "Подробности")
    def details(self, entry: AuditEntry) -> str:
        return cells.facts(entry) or "—"

    @column("Moderator", "Модератор")
    def who(self, entry: AuditEntry) -> str:
        return cells.player_link(entry.moderator) if entry.moderator else "—"

    @column("Case or player", "Дело или игрок")
    def about(self, entry: AuditEntry) -> str:
        if entry.case_id:
            return cells.case_link(entry.case_id)
        return cells.player_link(entry.subject) if entry.subject else "—"
