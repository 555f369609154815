"""What a page is made of. Every phrase may hold `{figures}`, filled in when it is served."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from clubcore.phrases import Phrase
from games.engine.events import Json

Say = Callable[[Phrase], str]
Figures = Mapping[str, object]


class Paragraph(NamedTuple):
    type: str
    text: Phrase

    def said(self, say: Say) -> Json:
        return {"type": self.type, "text": say(self.text)}


class Items(NamedTuple):
    items: Sequence[Phrase]

    def said(self, say: Say) -> Json:
        return {"type": "list", "items": [say(item) for item in self.items]}


class Cards(NamedTuple):
    cards: Sequence[str]
    caption: Phrase
    labels: Mapping[str, Phrase] = {}

    def said(self, say: Say) -> Json:
        labels = {card: say(label) for card, label in self.labels.items()}
        cards = [{"card": card, "label": labels.get(card, "")} for card in self.cards]
        return {"type": "cards", "cards": cards, "caption": say(self.caption)}


class Table(NamedTuple):
    head: Sequence[Phrase]
    rows: Sequence[Sequence[Phrase]]

    def said(self, say: Say) -> Json:
        head, *rows = ([say(cell) for cell in row] for row in (self.head, *self.rows))
        return {"type": "table", "head": head, "rows": rows}


class Faq(NamedTuple):
    question: Phrase
    answer: Phrase

    def said(self, say: Say) -> Json:
        return {"type": "faq", "question": say(self.question), "answer": say(self.answer)}


class Section(NamedTuple):
    id: str
    title: Phrase
    blocks: Sequence[Paragraph | Items | Cards | Table | Faq]
    is_extra: bool = False  # A pupil need not read it to have read the page.


class Page(NamedTuple):
    name: str
    title: Phrase
    sections: Sequence[Section]
    figures: Callable[[], Figures]


def text(en: str, ru: str) -> Paragraph:
    return Paragraph("text", Phrase(en, ru))


def warning(en: str, ru: str) -> Paragraph:
    return Paragraph("warning", Phrase(en, ru))


def disputed(en: str, ru: str) -> Paragraph:
    """A point on which players disagree: it is shown with †."""
    return Paragraph("disputed", Phrase(en, ru))


def figure(name: str) -> Phrase:
    """A label or a cell that is one figure."""
    return Phrase(f"{{{name}}}", f"{{{name}}}")
