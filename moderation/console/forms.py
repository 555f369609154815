"""The forms that decide a case and an appeal, and that sanction a player."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, Literal

from django import forms
from django.forms import BoundField

from clubcore.ids import IdConverter
from moderation.console.case_file import Gist, Quote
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


class Ids(forms.MultipleChoiceField):
    """Ticked ids. The service judges them, as the page that offered them may be out of date."""

    def valid_value(self, value: str) -> bool:
        return re.fullmatch(IdConverter.regex, value) is not None


class MeasuresForm(forms.Form):
    warn = forms.BooleanField(required=False)
    reset_name = forms.BooleanField(required=False)
    name = forms.ChoiceField(required=False)
    mute = forms.ChoiceField(required=False, choices=_FOR_A_TIME)
    ban = forms.ChoiceField(
        required=False, choices=[*_FOR_A_TIME, ("for_good", label("for good", "бессрочно"))]
    )
    explanation = Text(required=False)

    def __init__(self, data: Any, names: Sequence[str]) -> None:
        super().__init__(data)
        self.names = list(dict.fromkeys(names))
        self.fields["name"].choices = [(name, name) for name in self.names]  # type: ignore[attr-defined]

    def measures(self) -> Measures:
        given = self.cleaned_data
        ban: timedelta | Literal["for_good"] | None
        ban = "for_good" if given["ban"] == "for_good" else _term(given["ban"])
        hidden, mute = tuple(given.get("hide", ())), _term(given["mute"])
        return Measures(given["warn"], hidden, given["reset_name"], mute, ban, given["name"])


class SanctionForm(MeasuresForm):
    key = forms.SlugField(max_length=64, widget=forms.HiddenInput)


class VerdictForm(MeasuresForm):
    outcome = forms.ChoiceField(
        choices=[
            ("dismiss", label("Dismiss", "Отклонить")),
            ("uphold", label("Uphold", "Удовлетворить")),
        ],
        widget=forms.RadioSelect,
    )
    hide = Ids(required=False)
    also = Ids(required=False)
    void = Ids(required=False)  # The cases whose games are to be voided.
    accomplices = Ids(required=False)
    answer = Text(required=False)
    complaints_read = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any, quotes: list[Quote], names: Sequence[str] = ()) -> None:
        super().__init__(data, names)
        self.quotes = quotes
        self.own_answers: list[tuple[Gist, BoundField]] = []

    def offer_own_answers(self, gists: Sequence[Gist]) -> None:
        for gist in gists:
            self.fields[f"answer-{gist.id}"] = Text(required=False)
            self.own_answers.append((gist, self[f"answer-{gist.id}"]))

    def decision(self, voidable: Mapping[str, list[str]] | None = None) -> Decision:
        """`voidable` has the games of each case that the form showed."""
        given = self.cleaned_data
        return Decision(
            given["answer"],
            self.measures() if given["outcome"] == "uphold" else None,
            given["explanation"],
            given["complaints_read"],
            also={case_id: self._complaints_read(case_id) for case_id in given["also"]},
            answers={gist.id: given[field.name] for gist, field in self.own_answers},
            void=tuple(game for id in given["void"] for game in (voidable or {}).get(id, ())),
            accomplices=tuple(given["accomplices"]),
        )

    def _complaints_read(self, case_id: str) -> int:
        count = self.data.get(f"read-{case_id}", "")
        return int(count) if re.fullmatch("[0-9]{1,6}", count) else -1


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
