"""Forty Thieves."""

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.kinds.forty_thieves import rules_page, words
from games.kinds.kind import Sketch
from games.kinds.solitaire import Solitaire

_COUNTS = Phrase("home {cards}, stock {stock}", "в доме {cards}, в колоде {stock}")


class FortyThievesKind(Solitaire):
    name = "forty_thieves"
    title = words.TITLE
    refusals = words.REFUSALS
    options = words.OPTIONS
    events = {**Solitaire.events, "card_drawn": Phrase("draws {card}", "берёт из колоды {card}")}
    rules_page = rules_page.PAGE

    def rematch_options(self, options: Json) -> Json:
        """The daily deal's stock is known by now, so another winnable deal takes its place."""
        return options | {"deal": "winnable"} if options.get("deal") == "daily" else options

    def sketch_seat(self, view: Json, seat: int) -> Sketch:
        facts = [_COUNTS.fill(**view["boards"][seat])]
        board = view["open_boards"][seat] if "open_boards" in view else view
        if "tableau" not in board:
            return Sketch(facts)
        tops = [pile[-1] if pile else None for pile in board["foundations"]]
        return Sketch(facts, tops, aside=board["waste"][-1:], columns=board["tableau"])
