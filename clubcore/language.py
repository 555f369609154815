"""The caller's language."""

from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from clubcore.phrases import Language


def current_language() -> Language:
    """The language of the request being served."""
    return "ru" if translation.get_language() == "ru" else "en"


def asked_language(accept_language: str) -> Language | None:
    """The first of the club's languages that the header names, if it names any."""
    for tag, _ in parse_accept_lang_header(accept_language):
        if tag.startswith(("ru", "en")):
            return "ru" if tag.startswith("ru") else "en"
    return None


def preferred_language(accept_language: str) -> Language:
    return asked_language(accept_language) or "en"
