"""Small pieces of HTML that several pages show."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import directory
from accounts.models import Player, Sanction
from clubcore.phrases import Phrase
from moderation import deadlines
from moderation.console.speech import label, minute, said
from moderation.models import AuditEntry, Case
from moderation.wording import console as words
from moderation.wording import reasons, times

F = TypeVar("F", bound=Callable[..., object])

_OVERDUE = Phrase("overdue by {span}", "просрочено на {span}")
_UNTIL = Phrase("until {end}", "до {end}")
_FOR_A_SENIOR = Phrase("for a senior", "ждёт старшего")
_SANCTIONED = Phrase("sanctioned", "приняты меры")
_LEFT = Phrase("{span} left", "осталось {span}")


def column(en: str, ru: str) -> Callable[[F], F]:
    return admin.display(description=label(en, ru))


def badge(phrase: Phrase, tone: str = "plain") -> SafeString:
    return format_html('<span class="badge {}">{}</span>', tone, said(phrase))


def time_left(due_at: datetime, now: datetime) -> SafeString:
    left = due_at - now
    if due_at <= now:
        return badge(_OVERDUE.fill(span=times.span(left)), "bad")
    is_pressing = left <= deadlines.promised() * (1 - deadlines.REMINDER_SHARE)
    return badge(_LEFT.fill(span=times.span(left)), "warning" if is_pressing else "good")


def status(case: Case) -> SafeString:
    if case.needs_senior:
        return badge(_FOR_A_SENIOR, "warning")
    if case.status == Case.Status.UPHELD and case.origin != Case.Origin.COMPLAINT:
        return badge(_SANCTIONED)
    return badge(words.STATUSES[case.status], "accent" if case.due_at else "plain")


def term(sanction: Sanction, now: datetime) -> SafeString:
    if sanction.until and sanction.until <= (sanction.lifted_at or now):
        return badge(Phrase("ended", "срок вышел"))
    if sanction.lifted_at:
        return badge(Phrase("lifted", "снято"))
    if sanction.until:
        return badge(_UNTIL.fill(end=minute(sanction.until)), "warning")
    if sanction.kind == Sanction.Kind.WARN:
        return badge(Phrase("on record", "учтено"))
    return badge(Phrase("for good", "бессрочно"), "bad")


def facts(entry: AuditEntry) -> str:
    told = [words.MEASURES[kind] for kind in entry.facts.get("measures", ())]
    for fact, names in (("reason", reasons.NAMES), ("role", words.ROLES)):
        if fact in entry.facts:
            told.append(names[entry.facts[fact]])
    if "game" in entry.facts:
        return game_link(entry.facts["game"])
    if "to" in entry.facts:
        return f"→ {directory.find(entry.facts['to']).name}"
    return ", ".join(map(said, told))


def name(player: Player) -> SafeString:
    return format_html("<bdi>{}</bdi>", player.name)


def case_link(case_id: str) -> SafeString:
    return _link("moderation_case", case_id, case_id[:6], "id")


def game_link(game_id: str) -> SafeString:
    return _link("games_game", game_id, game_id[:6], "id")


def player_link(player: Player) -> SafeString:
    person = player.person
    return _link("accounts_player", person.id, person.name, "name")


def _link(page: str, key: str, text: str, look: str) -> SafeString:
    url = reverse(f"admin:{page}_change", args=[key])
    return format_html('<a class="{}" href="{}"><bdi>{}</bdi></a>', look, url, text)
