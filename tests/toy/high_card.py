"""Two players get a hidden card each, and knock in turn. Then the higher card wins."""

from typing import NamedTuple

from clubcore.phrases import Phrase
from games.engine.events import Event
from games.engine.refusals import Invalid
from games.kinds.kind import Kind

DECK = ("2S", "3S", "4S", "5S")
KNOCKS = 12


class State(NamedTuple):
    cards: tuple = ()
    knocks: int = 0


class HighCard:
    kind, version, seat_counts = "high_card", 1, (2,)
    options, presets, own_boards = (), {}, False

    def read_setup(self, setup, seats, options):
        raise Invalid("high_card_only_knocks")

    def read_move(self, text):
        if text.strip().lower() != "knock":
            raise Invalid("high_card_only_knocks")
        return "knock"

    def initial(self, config):
        return State()

    def begin(self, state, shuffler):
        return [Event("cards_dealt", None, {"cards": shuffler.shuffled(DECK, 1)[:2]})]

    def decide(self, state, seat, move, shuffler):
        return [Event("knocked", seat, {})]

    def withdraw(self, state, seat):
        return []

    def evolve(self, state, event):
        return State(tuple(event.data.get("cards", state.cards)), state.knocks + bool(event.move))

    def to_act(self, state):
        return [state.knocks % 2] if state.cards and state.knocks < KNOCKS else []

    def legal(self, state, seat):
        return ["knock"] if seat in self.to_act(state) else []

    def forced_move(self, state, seat):
        return None

    def is_bidding(self, state):
        return False

    def view(self, state, viewer):
        return self.common_view(state) | self.own_view(state, viewer)

    def common_view(self, state):
        return {"knocks": state.knocks}

    def own_view(self, state, viewer):
        return {
            "seen": [c for n, c in enumerate(state.cards) if viewer.sees_all or n == viewer.seat]
        }

    def redact(self, config, event, seat):
        return {}

    def is_closing(self, state):
        return False

    def outcome(self, state):
        return {"reason": "won", **self.standing(state)} if state.knocks == KNOCKS else None

    def standing(self, state):
        return {"winners": [state.cards.index(max(state.cards))]}


class HighCardKind(Kind):
    name = "high_card"
    title = Phrase("High Card", "Старшая карта")
    refusals = {"high_card_only_knocks": Phrase("one can only knock", "можно только стучать")}
