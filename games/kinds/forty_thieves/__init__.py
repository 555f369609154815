"""Forty Thieves."""

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.kinds.forty_thieves import rules_page, words
from games.kinds.forty_thieves.schemas import SCHEMAS
from games.kinds.solitaire import Solitaire


class FortyThievesKind(Solitaire):
    name = "forty_thieves"
    title = words.TITLE
    refusals = words.REFUSALS
    options = words.OPTIONS
    events = {**Solitaire.events, "card_drawn": Phrase("draws {card}", "берёт из колоды {card}")}
    progress = Phrase("home {cards}, stock {stock}", "в доме {cards}, в колоде {stock}")
    schemas = SCHEMAS
    rules_page = rules_page.PAGE

    def rematch_options(self, options: Json) -> Json:
        """The daily deal's stock is known by now, so another winnable deal takes its place."""
        return options | {"deal": "winnable"} if options.get("deal") == "daily" else options

    def cards_aside(self, board: Json) -> list[str]:
        return list(board["waste"][-1:])
