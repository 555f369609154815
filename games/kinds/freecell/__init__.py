"""FreeCell."""

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.kinds.freecell import rules_page, words
from games.kinds.freecell.schemas import SCHEMAS
from games.kinds.solitaire import AUTOPLAY, Solitaire


class FreeCellKind(Solitaire):
    name = "freecell"
    title = Phrase("FreeCell", "Свободная ячейка")
    refusals = words.REFUSALS
    options = {"autoplay": AUTOPLAY}
    schemas = SCHEMAS
    rules_page = rules_page.PAGE

    def cards_aside(self, board: Json) -> list[str | None]:
        return list(board["cells"])
