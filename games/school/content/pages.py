"""The school's pages and each game's rules, and putting one into a reader's language."""

from collections.abc import Collection

from django.conf import settings

from clubcore.phrases import Language, Phrase
from games.engine.events import Json
from games.kinds.registry import KINDS
from games.school.content import club, thousand_round, thousand_score, thousand_variants
from games.school.content.numbers import duration
from games.school.content.thousand_figures import FIGURES
from games.wording.pages import Page

THOUSAND = Page(
    "thousand",
    Phrase("The rules of Thousand", "Правила «Тысячи»"),
    (
        thousand_round.GAME,
        thousand_round.CARDS,
        thousand_round.DEAL,
        thousand_round.AUCTION,
        thousand_round.TALON,
        thousand_round.TRICKS,
        thousand_round.MARRIAGES,
        thousand_score.SCORING,
        thousand_score.BARREL,
        thousand_score.DUMP_TRUCK,
        thousand_variants.FOR_TWO,
        thousand_variants.SHORTER,
    ),
    lambda: FIGURES,
)
CLUB = Page("club", Phrase("How the club works", "Как устроен клуб"), club.SECTIONS, club.figures)

_RULES = [kind.rules_page for kind in KINDS.values() if kind.rules_page]
PAGES = {page.name: page for page in (THOUSAND, *_RULES, CLUB)}


def said(page: Page, language: Language, read: Collection[str] = ()) -> Json:
    """Puts a page into a language. Any page may also use the figures of the club's clocks."""
    figures = {
        "live_last_call": duration(settings.CLUB_LIVE_LAST_CALL_SECONDS),
        "async_last_call": duration(settings.CLUB_ASYNC_LAST_CALL_SECONDS),
        **page.figures(),
    }

    def say(phrase: Phrase) -> str:
        return phrase.fill(**figures).say(language)

    sections = [
        {
            "id": section.id,
            "title": say(section.title),
            "read": section.id in read,
            "blocks": [block.said(say) for block in section.blocks],
        }
        for section in page.sections
    ]
    return {"name": page.name, "title": say(page.title), "sections": sections}
