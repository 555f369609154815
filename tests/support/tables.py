"""A table driven by hand, with no database and a clock that the test winds."""

from games.engine.options import resolve
from games.engine.registry import RULES
from games.engine.shuffle import commitment
from games.engine.table import commands, deadlines, secrecy
from games.engine.table.decide import create, decide
from games.engine.table.state import Terms

SECOND = 1000
START = 1_800_000_000_000
LIVE = {"pace": "live", "move_ms": 30_000, "window_ms": 60_000, "last_call_ms": 900_000}
RELAXED = {"pace": "relaxed", "move_ms": None, "window_ms": None, "last_call_ms": None}


def terms(kind="thousand", options=None, seed="5e" * 32, **changes):
    rules = RULES[kind]
    defaults = {
        "id": "game",
        "kind": kind,
        "rules_version": rules.version,
        "seats": rules.seat_counts[0],
        "bots": [],
        "options": resolve(rules.options, rules.presets, options or {}),
        "seed": seed,
        "seed_hash": commitment(seed),
        "bot_pause_ms": SECOND,
        "waiting_ms": 900_000,
        "idle_ms": 30 * 86_400_000,
        "max_events": 20_000,
        "hints": True,  # A practice game keeps its seats in the order taken.
    }
    return Terms(**defaults | LIVE | changes)


def first_legal(table, seat):
    return table.rules.legal(table.game, seat)[0]


class Sitting:
    def __init__(self, kind="thousand", people=None, **changes):
        chosen = terms(kind, **changes)
        self.now = START
        draft = create(chosen, commands.Join(("p0",), invite=chosen.invite), self.now)
        self.table, self.events = draft.table, draft.events
        for number in range(1, people or chosen.seats - len(chosen.bots)):
            self.do(commands.Join((f"p{number}",), invite=chosen.invite))

    def do(self, command):
        """The types of the events that it brought about."""
        draft = decide(self.table, command, self.now)
        self.table = draft.table
        self.events += draft.events
        return [event.type for event in draft.events]

    def ids(self, seat):
        return (self.table.seats[seat].player,)

    def wait(self, seconds):
        self.now += round(seconds * SECOND)

    def move(self, seat=None, text=None, **fields):
        seat = self.table.to_act[0] if seat is None else seat
        text = text or secrecy.legal(self.table, seat)[0]
        return self.do(commands.Move(self.ids(seat), text, **fields))

    def drop(self, seat):
        return self.do(commands.Disconnect(self.ids(seat)))

    def come_back(self, seat):
        return self.do(commands.Reconnect(self.ids(seat)))

    def leave(self, seat):
        return self.do(commands.Leave(self.ids(seat)))

    def expire(self):
        return self.do(commands.Expire(first_legal))

    def run_out(self):
        self.now = max(self.now, deadlines.earliest(self.table))
        return self.expire()

    def deadline(self, seat):
        """In seconds from the start."""
        return (deadlines.of_seats(self.table)[seat] - START) / SECOND
