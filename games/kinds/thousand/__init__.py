"""Thousand."""

from collections.abc import Collection, Sequence

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.engine.refusals import Invalid
from games.engine.table.state import Table
from games.engine.thousand.deck import TWO
from games.engine.thousand.house_rules import CLUB_RULES, FIXED_FOR_DUPLICATE, FIXED_FOR_TWO
from games.kinds.kind import EventReader, Kind, Sketch
from games.kinds.thousand import results, words
from games.kinds.thousand.schemas import SCHEMAS
from games.wording.cards import SUIT_NAMES

_NOT_IN_DUPLICATE = (*FIXED_FOR_DUPLICATE, "barrel_at", "target", "redeal_nines")
_DECLARER = Phrase("declarer", "заказчик")
_SCORE = Phrase("{score}", "{score}")
_FACTS = {
    "round": Phrase("Round {value}", "Кон {value}"),
    "contract": Phrase("Contract {value}", "Заказ {value}"),
    "bid": Phrase("Bid {value}", "Ставка {value}"),
    "trump": Phrase("Trump: {value}", "Козырь: {value}"),
    "talon": Phrase("Talon:", "Прикуп:"),
}
_TALONS = Phrase("The talon taken, then the other:", "Взятый прикуп, затем второй:")


class ThousandKind(Kind):
    name = "thousand"
    title = words.TITLE
    refusals = words.REFUSALS
    options = words.OPTIONS
    presets = words.PRESETS
    events = words.EVENTS
    statistics = results.STATISTICS
    schemas = SCHEMAS
    is_rated = True
    ladders = ("for_two",)

    def unused_options(self, seats: int) -> Collection[str]:
        return FIXED_FOR_TWO if seats == TWO else ()

    def table_options(self, options: Json, seats: int) -> Json:
        if options["rounds"] and options["concede"] == "free":
            raise Invalid("free_concession_in_short_game")
        if options["deal"] != "random":
            if not options["rounds"]:
                raise Invalid("duplicate_needs_rounds")
            # The option's own words say what it turns off, so those are not listed as house rules.
            options = options | {name: getattr(CLUB_RULES, name) for name in _NOT_IN_DUPLICATE}
        return super().table_options(options, seats)

    def rematch_options(self, options: Json) -> Json:
        return options | {"deal": "duplicate"} if options.get("deal") == "daily" else options

    def ladder(self, table: Table) -> str:
        return "for_two" if len(table.seats) == TWO else ""

    def scores(self, result: Json) -> Sequence[int]:
        return list(result["scores"])

    def places(self, table: Table) -> dict[int, int]:
        return results.places(table)

    def is_whole(self, table: Table) -> bool:
        return results.is_whole(table)

    def figures(self, table: Table, read_events: EventReader) -> list[Json]:
        events = read_events()
        return [results.figures(table, number, events) for number in range(len(table.seats))]

    def concessions(self, read_events: EventReader, seat: int) -> int:
        return results.concessions(read_events(), seat)

    def sketch_table(self, view: Json) -> Sketch:
        values = view | {"trump": SUIT_NAMES.get(view.get("trump") or "")}
        if view.get("contract"):
            values["bid"] = None
        facts = [fact.fill(value=values[name]) for name, fact in _FACTS.items() if values.get(name)]
        talons = sorted(view.get("talons") or (), key=lambda talon: talon != view["talon"])
        if talons and view["talon"]:
            facts[-1] = _TALONS
        return Sketch(facts, [c for talon in talons for c in talon] or view.get("talon") or ())

    def sketch_seat(self, view: Json, seat: int) -> Sketch:
        score = _SCORE.fill(score=view["scores"][seat])
        return Sketch(
            facts=[_DECLARER, score] if view["declarer"] == seat else [score],
            row=view["hands"][seat] if view["hands"] else (),
            face_down=range(0 if view["hands"] else view["hand_sizes"][seat]),
            aside=[play["card"] for play in view["trick"] if play["seat"] == seat],
        )
