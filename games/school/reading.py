"""Step one: the pages, and which of their sections a player has read."""

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Invalid, NotFound
from games.school.content.pages import PAGES
from games.school.models import Reading
from games.wording.pages import Page

_NO_PAGE = Phrase(
    "there is no such page; the pages are: {known}", "такой страницы нет; есть такие: {known}"
)
_NO_SECTION = Phrase(
    "section: this page's sections are: {known}", "section: на этой странице есть разделы {known}"
)


def page_named(name: str) -> Page:
    if name not in PAGES:
        raise NotFound(_NO_PAGE.fill(known=", ".join(PAGES)))
    return PAGES[name]


def mark_read(player: Player, page: Page, section: str) -> None:
    known = [each.id for each in page.sections]
    if section not in known:
        raise Invalid(_NO_SECTION.fill(known=", ".join(known)))
    Reading.objects.get_or_create(player=player, page=page.name, section=section)


def sections_read(player: Player, page: Page) -> list[str]:
    """Lists the sections of a page that the player has read, in the page's order."""
    rows = Reading.objects.filter(player__in=player.ids, page=page.name)
    read = set(rows.values_list("section", flat=True))
    return [section.id for section in page.sections if section.id in read]
