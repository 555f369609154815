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
    script = '<script type="module" src="{}"></script>{}'
    return format_html(script, client.address(name), _preloads(client.imported_by(name)))


@register.simple_tag
def later(label: str, name: str) -> str:
    """Links a module that the page imports when it needs it, in an inert template."""
    links = _preloads([name, *client.imported_by(name)])
    return format_html('<template id="files-of-{}">{}</template>', label, links)


@register.simple_tag
def game_files() -> str:
    """Links each game's files in an inert template. The page's script wakes the one it needs."""
    links = [
        (kind, stylesheet(f"games/{kind}/play.css"), _preloads(client.board_modules(kind)))
        for kind in client.games()
    ]
    return format_html_join("\n", '<template id="files-of-{}">{}{}</template>', links)


def _preloads(modules: list[str]) -> str:
    addresses = [[client.address(name)] for name in modules]
    return format_html_join("", '\n<link rel="modulepreload" href="{}">', addresses)
