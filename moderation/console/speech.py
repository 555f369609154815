"""Phrases in the language of the moderator who is looking, and times in the club's zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils import formats
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import club
from clubcore.language import current_language
from clubcore.phrases import Phrase


def said(phrase: Phrase) -> str:
    return phrase.say(current_language())


# For what Django reads once, at import: a column's heading, a field's label.
later = lazy(said, str)


def label(en: str, ru: str) -> str:
    return later(Phrase(en, ru))


def zone() -> ZoneInfo:
    return ZoneInfo(club.last_known().time_zone)


def local(at: datetime) -> datetime:
    return at.astimezone(zone())


def day(at: datetime) -> str:
    return formats.date_format(local(at), said(Phrase("j M Y", "d.m.Y")))


def minute(at: datetime) -> str:
    return f"{day(at)}, {local(at):%H:%M}"


def moment(at: datetime) -> SafeString:
    return format_html('<time datetime="{}">{}</time>', at.isoformat(), minute(at))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
