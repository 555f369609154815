"""The forms that decide a case and an appeal."""

from datetime import timedelta
from typing import Any, Literal

from django import forms

from moderation.console.case_file import Quote
from moderation.console.speech import label
from moderation.measures import Measures
from moderation.models import MAX_TEXT
from moderation.verdicts import Decision

_TERMS = {
    "hour": (label("1 hour", "1 час"), timedelta(hours=1)),
    "day": (label("1 day", "1 день"), timedelta(days=1)),
    "3_days": (label("3 days", "3 дня"), timedelta(days=3)),
    "week": (label("7 days", "7 дней"), timedelta(days=7)),
    "month": (label("30 days", "30 дней"), timedelta(days=30)),
    "year": (label("1 year", "1 год"), timedelta(days=365)),
}
_FOR_A_TIME = [("", label("no", "нет")), *((key, name) for key, (name, _) in _TERMS.items())]


class Text(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_TEXT, widget=forms.Textarea({"rows": 4}), **options)

    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, and sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))


class VerdictForm(forms.Form):
    outcome = forms.ChoiceField(
        choices=[
            ("dismiss", label("Dismiss", "Отклонить")),
            ("uphold", label("Uphold", "Удовлетворить")),
        ],
        widget=forms.RadioSelect,
    )
    warn = forms.BooleanField(required=False)
    hide = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    reset_name = forms.BooleanField(required=False)
    mute = forms.ChoiceField(required=False, choices=_FOR_A_TIME)
    ban = forms.ChoiceField(
        required=False, choices=[*_FOR_A_TIME, ("for_good", label("for good", "бессрочно"))]
    )
    explanation = Text(required=False)
    answer = Text()
    complaints_read = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any, quotes: list[Quote]) -> None:
        super().__init__(data)
        self.fields["hide"].choices = [(quote.id, quote.text) for quote in quotes]  # type: ignore[attr-defined]

    def decision(self) -> Decision:
        given = self.cleaned_data
        measures = self._measures() if given["outcome"] == "uphold" else None
        return Decision(given["answer"], measures, given["explanation"], given["complaints_read"])

    def _measures(self) -> Measures:
        given = self.cleaned_data
        ban: timedelta | Literal["for_good"] | None
        ban = "for_good" if given["ban"] == "for_good" else _term(given["ban"])
        return Measures(
            given["warn"], tuple(given["hide"]), given["reset_name"], _term(given["mute"]), ban
        )


class AppealForm(forms.Form):
    outcome = forms.ChoiceField(
        choices=[
            ("refuse", label("Refuse", "Оставить в силе")),
            ("grant", label("Grant", "Отменить решение")),
        ],
        widget=forms.RadioSelect,
    )
    answer = Text()


def _term(key: str) -> timedelta | None:
    return _TERMS[key][1] if key else None
