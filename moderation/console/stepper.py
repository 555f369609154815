"""A game, event by event. Staff see what a spectator would, so everything passes `secrecy`."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from statistics import median
from typing import Any, NamedTuple

from accounts.directory import name_tags
from clubcore.phrases import Phrase
from games.engine.events import Event, Json
from games.engine.table import secrecy
from games.engine.table.evolve import created, evolve, is_table_event
from games.engine.table.state import Seat, Table
from games.kinds.kind import Sketch
from games.kinds.registry import KINDS
from games.log import read
from games.play import access
from moderation.wording.events import told

END = read.END
LINES_AROUND = 5

_BOT = Phrase("Bot", "Бот")
_FREE = Phrase("Free seat", "Свободное место")


class Step(NamedTuple):
    event: Event  # Redacted.
    table: Table  # As the event leaves it.
    seat: Seat | None
    thought: timedelta | None  # How long the player took over this move.


class Line(NamedTuple):
    event: Event
    who: Phrase | None
    what: Phrase
    thought: timedelta | None

    @property
    def is_stand_in(self) -> bool:
        """A bot has moved for a person."""
        return self.event.by == "bot" and self.who != _BOT


class Conduct(NamedTuple):
    who: Phrase
    is_accused: bool
    moves: int
    usual: timedelta | None
    longest: timedelta | None
    missed: int
    drops: int


class Playback:
    """One game's log, as staff may see it. `accused` are the ids of the player to point out."""

    def __init__(self, game_id: str, accused: Collection[str] = ()) -> None:
        self.table, events = read.load_with_events(game_id, 0)
        self.accused = accused
        self._kind = KINDS[self.table.terms.kind]
        self.viewer = access.viewer(None, self.table)
        self._is_hidden = access.is_hidden(
            self.table
        )  # A moderator may be holding these cards too.
        self.steps = list(self._steps(events))
        self._names = name_tags(s.seat.player for s in self.steps if s.seat and s.seat.player)
        self._deals = [step.event.seq for step in self.steps if step.event.type == "cards_dealt"]

    def frame(self, seq: int) -> dict[str, Any]:
        """The table after event `seq`, or for 0 after the first deal."""
        last = self.table.seq
        seq = min(seq or next(iter(self._deals), last), last)
        first = max(0, min(seq - 1 - LINES_AROUND, last - 1 - 2 * LINES_AROUND))
        then = self.steps[seq - 1].table
        view = (
            then.view(self.viewer)
            if then.started_at and seq >= self._first_deal and not self._is_hidden
            else {}
        )
        return {
            "seq": seq,
            "last": last,
            "previous": max(1, seq - 1),
            "next": min(last, seq + 1),
            "previous_deal": max((deal for deal in self._deals if deal < seq), default=1),
            "next_deal": min((deal for deal in self._deals if deal > seq), default=last),
            "lines": self.lines(first, first + 2 * LINES_AROUND + 1),
            "kind": then.terms.kind,
            "middle": self._kind.sketch_table(view) if view else Sketch(),
            "seats": [self._place(then, number, view) for number in range(len(then.seats))],
        }

    def lines(self, start: int, stop: int) -> list[Line]:
        return [
            Line(event, seat and self._name(seat), told(event, self.table.terms.kind), thought)
            for event, _, seat, thought in self.steps[start:stop]
        ]

    def conduct(self) -> list[Conduct]:
        return [self._conduct(seat) for seat in self.table.seats if seat.player]

    @property
    def _first_deal(self) -> int:
        return next(iter(self._deals), END)

    def _steps(self, events: list[Event]) -> Iterator[Step]:
        before = created(events[0])
        for event in events:
            after = evolve(before, event) if event.seq > 1 else before
            seat = thought = None
            if event.seat is not None:
                seat = (after if event.type == "seat_taken" else before).seats[event.seat]
                if event.move is not None and event.by == "player":
                    since = seat.moved_at if before.rules.own_boards else before.moved_at
                    thought = timedelta(milliseconds=event.at - since)
            yield Step(self._shown(event), after, seat, thought)
            before = after

    def _shown(self, event: Event) -> Event:
        if self._is_hidden and (event.type == "game_finished" or not is_table_event(event)):
            return event._replace(type="hidden", data={}, move=None)
        return secrecy.redacted(self.table, event, self.viewer)

    def _place(self, then: Table, number: int, view: Json) -> Json:
        seat = then.seats[number]
        return {
            "who": self._name(seat),
            "is_accused": seat.player in self.accused,
            "presence": seat.presence,
            "to_act": number in then.to_act,
            "sketch": self._kind.sketch_seat(view, number) if view else Sketch(),
        }

    def _conduct(self, seat: Seat) -> Conduct:
        own = [step for step in self.steps if step.seat and step.seat.player == seat.player]
        times = [step.thought for step in own if step.thought is not None]
        types = [step.event.type for step in own]
        usual = timedelta(seconds=median(t.total_seconds() for t in times)) if times else None
        return Conduct(
            self._name(seat),
            seat.player in self.accused,
            len(times),
            usual,
            max(times, default=None),
            types.count("move_missed"),
            types.count("seat_disconnected"),
        )

    def _name(self, seat: Seat) -> Phrase:
        if seat.player is None:
            return _BOT if seat.bot else _FREE
        name = self._names[seat.player]["name"]
        return Phrase(name, name)


def opening(game_id: str, seq: int, accused: Collection[str] = ()) -> dict[str, Any]:
    """The context of `console/stepper.html`."""
    playback = Playback(game_id, accused)
    return {"playback": playback, "frame": playback.frame(seq)}
