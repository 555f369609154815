from django import template
from django.utils.html import format_html, format_html_join

from clubcore.language import current_language
from clubcore.phrases import Phrase
from clubsite.web import client

register = template.Library()
register.simple_tag(client.address, name="asset")


@register.simple_tag
def say(en: str, ru: str) -> str:
    return Phrase(en, ru).say(current_language())


@register.simple_tag
def icon(name: str) -> str:
    markup = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, client.address("icons.svg"), name)


@register.simple_tag
def stylesheet(name: str) -> str:
    return format_html('<link rel="stylesheet" href="{}">', client.address(name))


@register.simple_tag
def module(name: str) -> str:
    imports = [[client.address(imported)] for imported in client.imported_by(name)]
    preloads = format_html_join("", '\n<link rel="modulepreload" href="{}">', imports)
    return format_html('<script type="module" src="{}"></script>{}', client.address(name), preloads)
