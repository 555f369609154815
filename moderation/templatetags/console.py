"""The console's pages speak both languages with no catalogue: `{% say "Queue" "Очередь" %}`."""

import json
from datetime import timedelta

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.models import Sanction
from clubcore.phrases import Phrase
from games.wording.cards import SUIT_NAMES, card_name
from moderation.console import cells, speech
from moderation.wording import console as words
from moderation.wording import times

register = template.Library()

for piece in (cells.case_link, cells.game_link, cells.player_link, cells.status, cells.facts):
    register.filter(piece.__name__, piece)
register.filter("day", speech.day)
register.filter("moment", speech.moment)
register.filter("said", speech.said)
register.filter("signed", speech.signed)
register.filter("time_left", cells.time_left)


@register.simple_tag
def say(en: str, ru: str, **facts: object) -> str:
    return speech.said(Phrase(en, ru).fill(**facts))


@register.filter
def named(code: str, table: str) -> str:
    """`{{ entry.step|named:"STEPS" }}` reads `moderation.wording.console.STEPS`."""
    return speech.said(words.named(getattr(words, table), code))


@register.filter
def suit(letter: str) -> str:
    return speech.said(SUIT_NAMES[letter])


@register.filter
def term(sanction: Sanction) -> SafeString:
    return cells.term(sanction, timezone.now())


@register.filter
def span(length: timedelta | None) -> str:
    return "—" if length is None else speech.said(times.span(length))


@register.filter
def share(part: float | None) -> str:
    return "—" if part is None else f"{part:.0%}"


@register.filter
def figure(value: float | timedelta | None) -> str:
    """Shows a figure of the report: a count, a share or a length of time."""
    if isinstance(value, timedelta):
        return span(value)
    return str(value) if isinstance(value, int) else share(value)


@register.filter
def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


@register.filter
def card(code: str) -> SafeString:
    colour = "red" if code[1] in "DH" else "black"
    return format_html('<span class="card {}">{}</span>', colour, speech.said(card_name(code)))
