from django import template

from clubcore.language import current_language
from clubcore.phrases import Phrase

register = template.Library()


@register.simple_tag
def say(en: str, ru: str) -> str:
    return Phrase(en, ru).say(current_language())


@register.inclusion_tag("club/icon.html")
def icon(name: str) -> dict[str, str]:
    return {"name": name}
