"""The three pages, and putting one into a reader's language."""

from collections.abc import Collection

from clubcore.phrases import Language, Phrase
from games.engine.events import Json
from games.school.content import club, forty_thieves, thousand_round, thousand_score
from games.school.content.blocks import Page
from games.school.content.thousand_figures import FIGURES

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
    ),
    lambda: FIGURES,
)
FORTY_THIEVES = Page(
    "forty_thieves",
    Phrase("The rules of Forty Thieves", "Правила «Сорока разбойников»"),
    forty_thieves.SECTIONS,
    forty_thieves.figures,
)
CLUB = Page("club", Phrase("How the club works", "Как устроен клуб"), club.SECTIONS, club.figures)

PAGES = {page.name: page for page in (THOUSAND, FORTY_THIEVES, CLUB)}


def said(page: Page, language: Language, read: Collection[str] = ()) -> Json:
    figures = page.figures()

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
