"""The page on which a senior names the club, speaks to it, and says who may come."""

from datetime import timedelta
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from accounts import club, writing
from accounts.models import Club
from clubcore.phrases import Phrase
from clubcore.problems import Invalid
from games.engine.events import Json
from games.kinds.registry import KINDS
from moderation import docket
from moderation.console.forms import Text
from moderation.console.listing import Listing, moderator_of
from moderation.console.speech import label, said
from moderation.models import AuditEntry

CHANGE = "accounts.change_club"

_SAVED = Phrase("Saved. It holds from now on.", "Сохранено и уже действует.")
_BAD_INVITATION = Phrase(
    "an invitation is for 1 to 1,000 people, and lasts 1 to 365 days",
    "приглашение бывает на 1–1000 человек и действует от 1 до 365 дней",
)
_ADMISSIONS = [
    ("open", label("Anybody, guests too", "Все, в том числе гости")),
    ("members", label("Anybody who registers; no guests", "Все, кто зарегистрируется; без гостей")),
    ("invited", label("Only by an invitation link", "Только по ссылке-приглашению")),
]
_OF_ONE_TABLE = ("deal", "rounds")  # Options that make no sense as the default of all.


def _check_words(text: str) -> None:
    try:
        writing.check(text)
    except Invalid as problem:
        raise forms.ValidationError(said(problem.detail).removeprefix("text: ")) from None


class Line(forms.CharField):
    default_validators = [_check_words]

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class ClubForm(forms.Form):
    name = Line(label=label("Name", "Название"), max_length=60)
    greeting = Line(label=label("Greeting", "Приветствие"), max_length=300, required=False)
    announcement = Text(
        label=label("Announcement", "Объявление"), required=False, validators=[_check_words]
    )
    contact = Line(label=label("Contact", "Как связаться"), max_length=200, required=False)
    language = forms.ChoiceField(
        label=label("Language, where a browser asks for neither", "Язык, если браузер не выбрал"),
        choices=settings.LANGUAGES,
    )
    time_zone = forms.ChoiceField(
        label=label(
            "Time zone of mail, pushes and the console", "Часовой пояс писем, уведомлений и консоли"
        ),
        choices=lambda: [(zone, zone) for zone in sorted(available_timezones())],
    )
    admission = forms.ChoiceField(
        label=label("Who may come", "Кто может прийти"),
        choices=_ADMISSIONS,
        help_text=label(
            "By invitation, guests are shut out of their games too, until they register.",
            "Если по приглашению, гости не попадут и в свои партии, пока не зарегистрируются.",
        ),
    )


class HouseRulesForm(forms.Form):
    """One game's options, each with what its values mean."""

    def __init__(self, kind: str, data: Any) -> None:
        super().__init__(data, prefix=kind)
        self.kind = KINDS[kind]
        self._options = [one for one in self.kind.rules.options if one.name not in _OF_ONE_TABLE]
        usual = club.current().house_rules.get(kind, {})
        for option in self._options:
            words = self.kind.options[option.name]
            self.fields[option.name] = forms.ChoiceField(
                label=said(words.title),
                choices=[(str(value), said(words.values[value])) for value in option.values],
                initial=str(usual.get(option.name, option.default)),
                required=False,
            )

    def departures(self) -> Json:
        return {
            option.name: value
            for option in self._options
            for value in option.values
            if str(value) == self.cleaned_data[option.name] and value != option.default
        }


class InvitationForm(forms.Form):
    people = forms.IntegerField(
        label=label("For how many people", "На сколько человек"),
        initial=1,
        min_value=1,
        max_value=1_000,
    )
    days = forms.IntegerField(
        label=label("For how many days", "На сколько дней"), initial=7, min_value=1, max_value=365
    )


class ClubAdmin(Listing[Club]):
    title = Phrase("Club", "Клуб")

    def get_urls(self) -> list[URLPattern]:
        return [
            self.page("", self.club_page, "changelist"),
            self.button("invite/", self.invite, "invite"),
            self.button("invitations/<id:key>/revoke/", self.revoke, "revoke"),
        ]

    def has_view_permission(self, request: HttpRequest, obj: Club | None = None) -> bool:
        return request.user.has_perm(CHANGE)

    def club_page(self, request: HttpRequest) -> HttpResponse:
        club.forget()
        sent, ours = request.POST if request.method == "POST" else None, club.current()
        form = ClubForm(sent, initial={name: getattr(ours, name) for name in ClubForm.base_fields})
        rules = [HouseRulesForm(kind, sent) for kind in KINDS]
        if form.is_valid() and all(one.is_valid() for one in rules):
            usual = {one.kind.name: one.departures() for one in rules if one.departures()}
            with transaction.atomic():
                club.change(**form.cleaned_data, house_rules=usual)
                _audit(request, AuditEntry.Step.CLUB_CHANGED)
            messages.success(request, said(_SAVED))
            return redirect(self.url)
        return self.render(
            request,
            "console/club.html",
            title=said(self.title),
            form=form,
            rules=[one for one in rules if one.fields],
            is_by_invitation=ours.admission == club.Admission.INVITED,
            invitation_form=InvitationForm(),
            invitations=club.invitations().order_by("-expires_at"),
            door=request.build_absolute_uri(f"{settings.CLUB_PUBLIC_URL}/register"),
        )

    def invite(self, request: HttpRequest) -> HttpResponse:
        form = InvitationForm(request.POST)
        if not form.is_valid():
            raise Invalid(_BAD_INVITATION)
        with transaction.atomic():
            club.invite(form.cleaned_data["people"], timedelta(days=form.cleaned_data["days"]))
            _audit(request, AuditEntry.Step.INVITED)
        return redirect(f"{self.url}#invitations")

    def revoke(self, request: HttpRequest, key: str) -> HttpResponse:
        club.invitations().filter(key=key).delete()
        return redirect(f"{self.url}#invitations")


def _audit(request: HttpRequest, step: AuditEntry.Step) -> None:
    docket.ensure_holds(moderator_of(request), CHANGE)
    AuditEntry.objects.create(step=step, moderator=moderator_of(request))
