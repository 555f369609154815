"""The caller's language."""

from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from clubcore.phrases import Language


def current_language() -> Language:
    """That of the request being served."""
    return "ru" if translation.get_language() == "ru" else "en"


def preferred_language(accept_language: str) -> Language:
    for tag, _ in parse_accept_lang_header(accept_language):
        if tag.startswith(("ru", "en")):
            return "ru" if tag.startswith("ru") else "en"
    return "en"
