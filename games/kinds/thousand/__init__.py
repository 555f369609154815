"""Thousand."""

from collections.abc import Sequence

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.engine.table.state import Table
from games.kinds.kind import EventReader, Kind, Sketch
from games.kinds.thousand import results, words
from games.wording.cards import SUIT_NAMES

_DECLARER = Phrase("declarer", "заказчик")
_SCORE = Phrase("{score}", "{score}")
_FACTS = {
    "round": Phrase("Round {value}", "Кон {value}"),
    "contract": Phrase("Contract {value}", "Заказ {value}"),
    "bid": Phrase("Bid {value}", "Ставка {value}"),
    "trump": Phrase("Trump: {value}", "Козырь: {value}"),
    "talon": Phrase("Talon:", "Прикуп:"),
}


class ThousandKind(Kind):
    name = "thousand"
    title = words.TITLE
    refusals = words.REFUSALS
    options = words.OPTIONS
    presets = words.PRESETS
    events = words.EVENTS
    statistics = results.STATISTICS
    is_rated = True

    def scores(self, result: Json) -> Sequence[int]:
        return list(result["scores"])

    def places(self, table: Table) -> dict[int, int]:
        return results.places(table)

    def figures(self, table: Table, read_events: EventReader) -> list[Json]:
        events = read_events()
        return [results.figures(table, number, events) for number in range(len(table.seats))]

    def sketch_table(self, view: Json) -> Sketch:
        values = view | {"trump": SUIT_NAMES.get(view.get("trump") or "")}
        if view.get("contract"):
            values["bid"] = None
        facts = [fact.fill(value=values[name]) for name, fact in _FACTS.items() if values.get(name)]
        return Sketch(facts, view.get("talon") or ())

    def sketch_seat(self, view: Json, seat: int) -> Sketch:
        score = _SCORE.fill(score=view["scores"][seat])
        return Sketch(
            facts=[_DECLARER, score] if view["declarer"] == seat else [score],
            row=view["hands"][seat] if view["hands"] else (),
            face_down=range(0 if view["hands"] else view["hand_sizes"][seat]),
            aside=[play["card"] for play in view["trick"] if play["seat"] == seat],
        )
